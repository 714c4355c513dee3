"""A battle that is part of a campaign."""

from collections import Counter

from game.battle.session import Session
from game.campaign.party.items import known_items
from game.campaign.party.state import Outcome
from game.campaign.story.progress import back_at_camp
from game.campaign.story.state import Campaign
from game.saves.format import Game
from game.text import comma_list, name_list, tr, trn
from game.ui.battle import dialogs
from game.ui.battle.battle_mode import BattleMode, RunningBattle
from game.ui.battle.result import result
from game.ui.screen import Go, Screen
from game.ui.screens.camp import texts
from game.ui.screens.camp.members import scar_notes
from game.ui.screens.campaign.flow import CampaignFlow
from game.ui.screens.messages import question
from game.ui.screens.replay import ReplayScreen
from game.ui.screens.saving import save_dialog
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Divider, Note, Row
from game.ui.toolkit.menu import Button


class CampaignBattle(BattleMode):
    def __init__(self, flow: CampaignFlow) -> None:
        self._flow, self._context, self._before = flow, flow.context, flow.state

    def keep(self, session: Session) -> None:
        self._context.save_writer.keep(Game(session.record(), campaign=self._before))

    def paused(self, battle: RunningBattle) -> Screen:
        def own(menu: Screen) -> list[Button]:
            return [
                dialogs.briefing_button(menu, battle.seat),
                Button(tr("Save"), lambda: save_dialog(self._context, menu)),
                dialogs.load_button(),
                Button(tr("Restart the battle"), lambda: self._ask_to_restart(menu)),
            ]

        note = tr("The campaign is saved after every order.")
        return dialogs.pause(self._context, battle, battle.session.rules, own, note)

    def ended(self, battle: RunningBattle) -> Screen:
        record = battle.session.record()
        before, after = self._before, self._flow.count(record)
        goes_on = after.leg > before.leg
        costly = record.present.winner != "player" or bool(_losses(after))

        def buttons(menu: Screen) -> list[Button]:
            replay = Button(tr("Watch the replay"), lambda: ReplayScreen(self._context, record, menu))
            if not goes_on:
                return [
                    Button(tr("Try again"), self._flow.rest),
                    replay,
                    Button(tr("Title screen"), lambda: Go.TITLE),
                ]
            onward = tr("The party's record") if after.over else tr("To camp")
            again = [Button(tr("Try again"), lambda: self._ask_to_restart(menu))] if costly else []
            return [Button(onward, self._flow.rest), replay, *again]

        dialog = result(self._context, battle, buttons, tells_losses=False)
        if goes_on:
            dialog.rows = [
                *dialog.rows,
                *_losses(after),
                *scar_notes(after),
                *([] if after.over else [Divider(), *_spoils(before, after)]),
            ]
        elif before.members:
            text = tr("Nothing is lost. The party goes back to its camp, as it was before the battle.")
            dialog.rows = [*dialog.rows, Divider(), Note(text, "undo", theme.GOOD)]
        return dialog

    def _ask_to_restart(self, under: Screen) -> Screen:
        def restart() -> Screen:
            self._flow.battle = None
            self._flow.become(back_at_camp(self._before))
            return self._flow.rest()

        text = tr("This battle is forgotten, and the party is as it was before it.")
        return question(self._context, under, tr("Fight it again?"), text, Button(tr("Restart"), restart))


def _losses(after: Campaign) -> list[Row]:
    lost = [each.name for each in after.members if each.death and each.death.leg == after.leg - 1]
    text = trn("{names} did not come back.", "{names} did not come back.", len(lost), names=name_list(lost))
    return [Note(text, "skull", most_lines=2)] if lost else []


def _items(campaign: Campaign) -> Counter[str]:
    return Counter([*campaign.stash, *(item for member in campaign.party for item in member.items)])


def _spoils(before: Campaign, after: Campaign) -> list[Row]:
    gain = after.supplies - before.supplies
    lines = [(texts.SUPPLIES_ICON, trn("{count} supply gained.", "{count} supplies gained.", gain))]
    if after.battles[-1].outcome is not Outcome.WON and after.party:
        lines.insert(0, ("revive", tr("The story goes on, and so do any who were downed.")))
    joined = [each.name for each in after.members[len(before.members) :] if not each.death]
    if joined and before.members:
        text = trn(
            "{names} joins the party.", "{names} join the party.", len(joined), names=name_list(joined)
        )
        lines.append(("flag", text))
    if found := [
        tr(each.title) for each in known_items(after, _items(after) - _items(before)) if not each.starts
    ]:
        lines.append(("chest", tr("The party keeps: {items}.", items=comma_list(found))))
    if due := texts.due_for_promotion(after):
        lines.append(("rally", tr("Due for promotion: {names}.", names=due)))
    return [Note(text, icon, theme.GOOD, most_lines=2) for icon, text in lines]
