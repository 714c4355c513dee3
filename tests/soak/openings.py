"""Files for a monkey to drop on the window. They lead to places that it would take days to blunder into."""

from itertools import product

from msgspec.structs import replace

from game.ai.difficulty import Difficulty
from game.assets import shipped_campaign, shipped_maps
from game.campaign.party.state import Ending
from game.campaign.story.progress import begin
from game.saves.format import Game
from game.saves.store import write_save
from game.terms import RulesName
from game.tiled.write.writer import write_board
from tests import scripted_maps
from tests.campaign.expedition import meetings, stages
from tests.campaign.storied import storied
from tests.campaign.story import tales
from tests.sharing.small_packs import pack_files, write_zip
from tests.sketch import sketch_board
from tests.ui import dialogues

HALL = """
    2B 2  2  2  0  0  3U 3
    2  2- 2  1= 0  0# 3  3
    0# 0  1^ 0  0+ 0  .  2/
    0A 0C 0D 0  0  0T 0V 1/
"""
PARTY = {"A": "fighter", "C": "caster", "D": "scout", "T": "fighter", "V": "crawler"}
# Small, so that the monkey comes upon the door and the chests.
CRAWL = """
    0A 0c 0+ 0  0c
    0C 0D 0d 0  0T
    1  0c 0+ 0= 1V
"""


def crawl_board():
    rooms = tuple(frozenset(product(columns, range(3))) for columns in (range(2), range(3, 5)))
    legend = {"c": "chest", "d": "door"}
    return sketch_board(CRAWL, PARTY, legend, rooms=rooms, explore=True, rules=RulesName.DUNGEON)


def _map(board):
    def write(folder, rng):
        write_board(board(rng), folder / "map.tmx")
        return folder / "map.tmx"

    return write


def _expedition(state):
    def write(folder, rng):
        run = state(rng, rng.choice(list(RulesName)))
        write_save(folder / "save.json", Game(expedition=run))
        return folder / "save.json"

    return write


def _seasoned(rng, rules):
    """With things in the stash, to be handed round and sold."""
    run = stages.seasoned(rules, legs=rng.randint(2, 8))
    spare = sorted(name for name, item in run.ruleset.content.items.items() if not item.starts)
    return replace(run, supplies=rng.randint(0, 30), stash=tuple(rng.sample(spare, 3)))


def _at_an_event(rng, rules):
    run = _seasoned(rng, rules)
    event = rng.choice(list(run.ruleset.content.road_events.values()))
    return meetings.fitted(run, event, rng.choice(list(event.choices.values())))


def _at_a_trader(rng, rules):
    run = _seasoned(rng, rules)
    return meetings.at_trader(run, rng.choice(sorted(run.ruleset.content.traders)))


def _dialogue(folder, rng):
    talk = [dialogues.trigger("round", dialogues.OPENING, round=number) for number in range(1, 9)]
    return scripted_maps.write(folder, dialogues.YARD, *dialogues.CAST, *talk)


def _campaign(folder, rng):
    """The game's own, after some battles that were won on paper."""
    campaign = begin(shipped_campaign(), Difficulty.NORMAL, rng.randrange(1000))
    for _ in range(rng.randint(1, 3)):
        campaign = tales.after(campaign)
    write_save(folder / "save.json", Game(campaign=campaign))
    return folder / "save.json"


def _short_campaign(folder, rng):
    campaign = tales.after(tales.begun(tales.tale(folder / "pack")))
    write_save(folder / "save.json", Game(campaign=campaign))
    return folder / "save.json"


def _torn_map(folder, rng):
    (folder / "torn.tmx").write_text("<map>", "utf-8")
    return folder / "torn.tmx"


OPENINGS = {
    "a small map": _map(lambda rng: sketch_board(HALL, PARTY, rules=rng.choice(list(RulesName)))),
    "a small crawl": _map(lambda rng: crawl_board()),
    "a shipped map": lambda folder, rng: rng.choice(list(shipped_maps().values())),
    "a map with dialogue": _dialogue,
    "a camp": _expedition(_seasoned),
    "an event": _expedition(_at_an_event),
    "a trader": _expedition(_at_a_trader),
    "an expedition's battle": _expedition(lambda rng, rules: stages.with_stop(_seasoned(rng, rules))),
    "an expedition's end": _expedition(lambda rng, rules: storied(rules, ending=rng.choice(list(Ending)))),
    "a campaign": _campaign,
    "a short campaign": _short_campaign,
    "a pack": lambda folder, rng: write_zip(folder / "pack.zip", pack_files(about=str(rng.randrange(3)))),
    "a torn map": _torn_map,
    "a folder": lambda folder, rng: folder,
}
"""Each writes a file in an empty folder, and returns its path."""
