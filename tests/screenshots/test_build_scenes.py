"""A unit's promotions, traits and items on its card, and its branches in the codex."""

from game.battle.session import Session
from game.rules.builds import outfitted
from game.rules.registry import ruleset
from game.ui.screens.codex.topics import Kind, Topic
from game.ui.screens.skirmish import resume_skirmish
from tests.pilot import Pilot
from tests.screenshots.screens import SIZE
from tests.sketch import sketch_board
from tests.ui.screens.test_codex import opened

HILL = """
    2  2  2  1/ 0/ 0  0  0  0
    2A 2  2S 1  0  0  0T 0  0
    2  2B 2  1  0  0- 0  0U 0
"""


def test_a_veterans_card(match_reference):
    rules, board = ruleset("squad"), sketch_board(HILL, {"S": "caster", "A": "fighter"})
    units = {unit.name: unit for unit in rules.recruit(board.spawns)}
    units["S"] = outfitted(
        rules,
        units["S"],
        ["heavy_vapour", "rolling_fog", "naphtha"],
        ["head_for_heights", "good_arm", "limp"],
        ["staff_sling", "bandolier", "hand_bomb", "spyglass"],
    )
    session = Session(board, "squad", units=list(units.values()))
    pilot = Pilot(lambda context: resume_skirmish(context, session), SIZE)
    pilot.wait(4)
    pilot.click_tile((2, 1))
    pilot.click_on("Limp")
    pilot.wait(1)
    match_reference("build_card", pilot.surface)


def test_a_types_branches(match_reference):
    match_reference("build_branches", opened(ruleset("squad"), Topic(Kind.UNIT, "sabreur")).surface)
