"""The chance that an attack hits, with the reasons the player is shown."""

from game.content.traits import Stat
from game.rules.abilities.modifiers import Use
from game.rules.model.chance import Check, Purpose
from game.terms import Cover

AIM_PER_LEVEL = 10
MAX_HEIGHT_AIM = 20
MAX_HEIGHT_SIGHT = 3
COVER_AIM = {None: 0, Cover.HALF: -20, Cover.FULL: -40}


def aim_check(use: Use, cover: Cover | None) -> Check:
    """Return the check that the HUD shows, the AI weighs and the dice decide."""
    board, attacker = use.view.board, use.unit
    # Height only ever helps: attacking uphill costs nothing.
    levels_above = max(0, board.height(attacker.tile) - board.height(use.other.tile))
    height = min(levels_above * AIM_PER_LEVEL, MAX_HEIGHT_AIM)
    multiplier = max(0, 1 + use.total(Stat.COVER_MULTIPLIER, defending=True)) if cover else 0
    modifiers = {"aim": attacker.profile.aim, "height": height, "cover": COVER_AIM[cover] * multiplier}
    further = [(trait.id, trait.aim) for trait in use.rules.bonuses(attacker).traits]
    further += use.named(Stat.HIT, height).items()
    if cover:
        ignored = use.named(Stat.COVER_IGNORED).items()
        further += [(name, min(by, -COVER_AIM[cover]) * multiplier) for name, by in ignored]
    for name, by in further:
        modifiers[name] = modifiers.get(name, 0) + by
    return Check.percent(Purpose.HIT, modifiers)
