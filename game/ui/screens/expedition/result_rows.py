"""What a battle cost an expedition and what it gave, for the result's panel."""

from collections.abc import Iterator

from game.campaign.expedition.camp import lost_items
from game.campaign.expedition.state import BattleStop, Expedition, Prize, SideGoal
from game.campaign.party.state import Outcome
from game.text import name_list, tr, trn
from game.ui.screens.camp import texts as camp_texts
from game.ui.screens.camp.members import scar_notes
from game.ui.screens.expedition import texts
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Note, Row


def fallen(before: Expedition, after: Expedition) -> list[str]:
    return [each.name for each in after.members if each.death and each.death.leg == before.leg]


def losses(before: Expedition, after: Expedition) -> list[Row]:
    lost = fallen(before, after)
    text = trn("{names} did not come back.", "{names} did not come back.", len(lost), names=name_list(lost))
    return [*([Note(text, "skull", most_lines=2)] if lost else []), *scar_notes(after)]


def gains(before: Expedition, after: Expedition) -> list[Row]:
    return [Note(text, icon, theme.GOOD, most_lines=3) for icon, text in _gains(before, after)]


def _gains(before: Expedition, after: Expedition) -> Iterator[tuple[str, str]]:
    stop, visit = after.visited(before.leg), after.history[-1]
    assert isinstance(stop, BattleStop)
    won = after.battles[-1].outcome is Outcome.WON
    if visit.relieved:
        yield "revive", tr("Help came, and found some of the fallen alive. It will not come twice.")
    elif not won:
        yield "exit", tr("The party slips past with no reward, and one enemy follows it.")
    if (supplies := after.supplies - before.supplies) > 0:
        given = trn("{count} supply given.", "{count} supplies given.", supplies)
        earned = trn("{count} supply won.", "{count} supplies won.", supplies)
        yield camp_texts.SUPPLIES_ICON, earned if won else given
    if len(after.members) > len(before.members):
        yield "escape", tr("{name} is freed, and joins the party.", name=after.members[-1].name)
    elif (won and stop.prize is Prize.CAPTIVE) or (visit.side_goal and stop.side_goal is SideGoal.CAPTIVE):
        yield "escape", tr("The captive does not come with the party.")
    if won:
        yield from filter(
            None, [texts.item(before, stop), stop.prize is not Prize.CAPTIVE and texts.prize(stop)]
        )
    if after.scouted != before.scouted:
        yield "sight", tr("From the top, the party saw the road ahead.")
    for item in lost_items(after):
        if item not in lost_items(before):
            yield item.icon, tr("The {item} is gone.", item=tr(item.title))
    if due := camp_texts.due_for_promotion(after):
        yield "rally", tr("Due for promotion: {names}.", names=due)
