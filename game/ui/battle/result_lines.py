"""Puts a unit's statistics in a battle into words."""

from collections.abc import Iterator

from game.battle.statistics import Stat, UnitStats
from game.text import name_list, tr, trn


def stat_sentences(stats: UnitStats) -> list[str]:
    """The most notable come first, so that a line with no room for all can drop the last."""
    return list(_notable(stats)) or [_modest(stats)]


def fate_line(stats: UnitStats, won: bool) -> str:
    """Say how a unit fell, if it did. Only a win saves the downed."""
    if stats.fate is None:
        return ""
    round_, by, fell, cause = stats.fate
    if not stats.dead and not stats.unit.downed:
        return tr("Downed in round {round}, and got up again", round=round_)
    if not stats.dead and won:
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


def _notable(stats: UnitStats) -> Iterator[str]:
    counts = stats.counts
    if counts[Stat.REPORT]:
        yield tr("Brought the report home.")
    if count := counts[Stat.FELLED]:
        yield trn(
            "Felled {count} enemy and dealt {damage} damage.",
            "Felled {count} enemies and dealt {damage} damage.",
            count,
            damage=counts[Stat.DAMAGE],
        )
    elif count := counts[Stat.DAMAGE]:
        yield trn("Dealt {count} damage.", "Dealt {count} damage.", count)
    if stats.slain:
        yield tr("Slew {names}.", names=name_list(stats.slain))
    if count := counts[Stat.TARGETS]:
        yield trn("Destroyed {count} target.", "Destroyed {count} targets.", count)
    if count := counts[Stat.THROWN]:
        yield trn("Sent {count} over an edge.", "Sent {count} over an edge.", count)
    if counts[Stat.SUMMIT]:
        yield tr("Took the summit.")
    if count := counts[Stat.REVIVED]:
        yield trn("Got {count} friend back up.", "Got {count} friends back up.", count)
    if count := counts[Stat.HEALED]:
        yield trn("Restored {count} health.", "Restored {count} health.", count)
    if count := counts[Stat.CHESTS]:
        yield trn("Opened {count} chest.", "Opened {count} chests.", count)
    if count := counts[Stat.DOORS]:
        yield trn("Opened {count} door.", "Opened {count} doors.", count)


def _modest(stats: UnitStats) -> str:
    if stats.left_in:
        return tr("Left in round {round}, and did not come back.", round=stats.left_in)
    if count := stats.counts[Stat.WOUNDS]:
        return trn(
            "Took {count} damage, and drew no blood.", "Took {count} damage, and drew no blood.", count
        )
    if count := stats.counts[Stat.STEPS]:
        return trn(
            "Covered {count} tile without a scratch.", "Covered {count} tiles without a scratch.", count
        )
    return tr("Never left the spot, and came to no harm.")
