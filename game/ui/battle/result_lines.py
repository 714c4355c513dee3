"""Puts a unit's part in a battle into words."""

from collections.abc import Iterator

from game.battle.deeds import Deed, Part
from game.text import and_list, tr, trn


def deed_sentences(part: Part) -> list[str]:
    """The most notable come first, so that a line with no room for all can drop the last."""
    return list(_notable(part)) or [_modest(part)]


def fate_line(part: Part, won: bool) -> str:
    """Say how a unit fell, if it did. Only a win saves the downed."""
    if part.fate is None:
        return ""
    round_, by, fell, cause = part.fate
    if not part.dead and not part.unit.downed:
        return tr("Downed in round {round}, and got up again", round=round_)
    if not part.dead and won:
        return tr("Downed in round {round}, and saved", round=round_)
    if fell and by:
        return tr("Thrown down by {name} in round {round}", name=by, round=round_)
    if fell:
        return tr("Lost to a fall in round {round}", round=round_)
    if by:
        return tr("Felled by {name} in round {round}", name=by, round=round_)
    if cause:
        return tr("Lost in round {round}: {cause}", round=round_, cause=tr(cause))
    return tr("Lost in round {round}", round=round_)


def _notable(part: Part) -> Iterator[str]:
    deeds = part.deeds
    if deeds[Deed.REPORT]:
        yield tr("Brought the report home.")
    if count := deeds[Deed.FELLED]:
        yield trn(
            "Felled {count} enemy and dealt {damage} damage.",
            "Felled {count} enemies and dealt {damage} damage.",
            count,
            damage=deeds[Deed.DAMAGE],
        )
    elif count := deeds[Deed.DAMAGE]:
        yield trn("Dealt {count} damage.", "Dealt {count} damage.", count)
    if part.slain:
        yield tr("Slew {names}.", names=and_list(part.slain))
    if count := deeds[Deed.TARGETS]:
        yield trn("Destroyed {count} target.", "Destroyed {count} targets.", count)
    if count := deeds[Deed.THROWN]:
        yield trn("Sent {count} over an edge.", "Sent {count} over an edge.", count)
    if deeds[Deed.SUMMIT]:
        yield tr("Took the summit.")
    if count := deeds[Deed.REVIVED]:
        yield trn("Got {count} friend back up.", "Got {count} friends back up.", count)
    if count := deeds[Deed.HEALED]:
        yield trn("Restored {count} health.", "Restored {count} health.", count)
    if count := deeds[Deed.CHESTS]:
        yield trn("Opened {count} chest.", "Opened {count} chests.", count)
    if count := deeds[Deed.DOORS]:
        yield trn("Opened {count} door.", "Opened {count} doors.", count)


def _modest(part: Part) -> str:
    if count := part.deeds[Deed.WOUNDS]:
        return trn(
            "Took {count} damage, and drew no blood.", "Took {count} damage, and drew no blood.", count
        )
    if count := part.deeds[Deed.STEPS]:
        return trn(
            "Covered {count} tile without a scratch.", "Covered {count} tiles without a scratch.", count
        )
    return tr("Never left the spot, and came to no harm.")
