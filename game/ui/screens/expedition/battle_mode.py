"""A battle that is part of an expedition."""

from game.battle.session import Session
from game.campaign.expedition.aftermath import retreat_price
from game.campaign.expedition.camp import lost_items
from game.campaign.expedition.state import BattleStop, Expedition, Prize
from game.campaign.party.state import Outcome
from game.saves.format import Game
from game.text import tr, trn
from game.ui.battle import dialogs
from game.ui.battle.battle_mode import BattleMode, RunningBattle
from game.ui.battle.result import result
from game.ui.screen import Screen
from game.ui.screens.camp import texts as camp_texts
from game.ui.screens.expedition import texts
from game.ui.screens.expedition.flow import ExpeditionFlow
from game.ui.screens.messages import question
from game.ui.screens.replay import ReplayScreen
from game.ui.screens.saving import save_dialog
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Divider, Note, Row
from game.ui.toolkit.menu import Button


class Fighting(BattleMode):
    def __init__(self, flow: ExpeditionFlow) -> None:
        self._flow, self._context, self._before = flow, flow.context, flow.state

    def keep(self, session: Session) -> None:
        self._context.save_writer.keep(Game(session.record(), self._before))

    def paused(self, battle: RunningBattle) -> Screen:
        state = self._before

        def own(menu: Screen) -> list[Button]:
            return [
                dialogs.briefing_button(menu, battle.seat),
                Button(tr("Save"), lambda: save_dialog(self._context, menu)),
                dialogs.load_button(),
                Button(tr("Retreat"), lambda: self._ask_to_retreat(battle, menu)),
            ]

        note = tr(
            "Battle {battle} of {battles}. The expedition is saved after every order.",
            battle=state.leg + 1,
            battles=len(state.road),
        )
        return dialogs.pause(self._context, battle, battle.session.rules, own, note)

    def ended(self, battle: RunningBattle) -> Screen:
        record = battle.session.record()
        after = self._flow.count(record)

        def buttons(menu: Screen) -> list[Button]:
            return [
                Button(tr("The party's record") if after.over else tr("To camp"), self._flow.rest),
                Button(tr("Watch the replay"), lambda: ReplayScreen(self._context, record, menu)),
            ]

        dialog = result(self._context, battle, buttons)
        if not after.over:
            dialog.rows = [*dialog.rows, Divider(), *_spoils(self._before, after)]
        return dialog

    def _ask_to_retreat(self, battle: RunningBattle, menu: Screen) -> Screen:
        def retreat() -> Screen:
            self._flow.count(battle.session.record())
            return self._flow.rest()

        state = self._before
        text = trn(
            "Everyone still standing gets away, and the road goes on. It costs {count} supply of the "
            "party's {stock}, there is no reward and no merit, and one more enemy will wait at the "
            "beacon.",
            "Everyone still standing gets away, and the road goes on. It costs {count} supplies of the "
            "party's {stock}, there is no reward and no merit, and one more enemy will wait at the "
            "beacon.",
            retreat_price(state),
            stock=state.supplies,
        )
        if state.leg == len(state.road) - 1:
            text = tr(
                "This is the last battle. Everyone still standing gets away, and the expedition is lost."
            )
        return question(self._context, menu, tr("Retreat?"), text, Button(tr("Retreat"), retreat))


def _spoils(before: Expedition, after: Expedition) -> list[Row]:
    stop, lines = after.visited(before.leg), []
    assert isinstance(stop, BattleStop)
    if after.battles[-1].outcome is Outcome.WON:
        lines.append(
            (
                camp_texts.SUPPLIES_ICON,
                trn("{count} supply won.", "{count} supplies won.", after.supplies - before.supplies),
            )
        )
        if len(after.members) > len(before.members):
            lines.append(("escape", tr("{name} is freed, and joins the party.", name=after.members[-1].name)))
        elif stop.prize is Prize.CAPTIVE:
            lines.append(("escape", tr("The party is full, so the captive gives supplies instead.")))
        elif prize := texts.prize(stop):
            lines.append(prize)
    else:
        lines.append(
            ("exit", tr("The party slips past with no reward, and one more enemy will wait at the beacon."))
        )
    if after.scouted != before.scouted:
        lines.append(("sight", tr("From the top, the party saw the whole road.")))
    for item in lost_items(after):
        if item not in lost_items(before):
            lines.append((item.icon, tr("The {item} is gone.", item=tr(item.title))))
    if due := camp_texts.due_for_promotion(after):
        lines.append(("rally", tr("Due for promotion: {names}.", names=due)))
    return [Note(text, icon, theme.GOOD) for icon, text in lines]
