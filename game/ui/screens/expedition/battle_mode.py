"""A battle that is part of an expedition."""

from collections.abc import Callable

from game.battle.record import BattleRecord
from game.battle.session import Session
from game.campaign.expedition.aftermath import conclude, retreat_price
from game.campaign.expedition.staging.retreat import retreat_zone
from game.campaign.expedition.staging.side_goals import side_goal_of
from game.campaign.expedition.state import BattleStop, Expedition
from game.campaign.party.state import Outcome
from game.saves.format import Game
from game.text import name_list, tr, trc, trn
from game.ui.battle import dialogs
from game.ui.battle.battle_mode import BattleMode, RunningBattle
from game.ui.battle.ground_marks import Signpost
from game.ui.battle.player_seat import Seat
from game.ui.battle.result import result
from game.ui.screen import Screen, Transition
from game.ui.screens.dialog import Dialog
from game.ui.screens.expedition import result_rows, texts
from game.ui.screens.expedition.flow import ExpeditionFlow
from game.ui.screens.messages import question
from game.ui.screens.replay import ReplayScreen
from game.ui.screens.saving import save_dialog
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Divider, Note, Row
from game.ui.toolkit.menu import Button, Menu

EXIT_COLOUR = (150, 232, 160)


class Fighting(BattleMode):
    def __init__(self, flow: ExpeditionFlow, session: Session) -> None:
        self._flow, self._context, self._before = flow, flow.context, flow.state
        assert isinstance(flow.state.here, BattleStop)
        self._stop = flow.state.here
        self._exit = retreat_zone(session.board, session.record().start.units.values())
        self._side_goal = side_goal_of(session.board)

    def keep(self, session: Session) -> None:
        self._context.save_writer.keep(Game(session.record(), self._before))

    def signposts(self, seat: Seat) -> list[Signpost]:
        view = seat.view
        lost = (*view.fallen, *(unit for unit in view.units.values() if unit.downed))
        going_badly = any(unit.side is view.side for unit in lost)
        posts = [Signpost(self._exit, "escape", EXIT_COLOUR, tr("Retreat"), urgent=going_badly)]
        goal, kind = self._side_goal, self._stop.side_goal
        if goal and kind and all((said.speaker, said.text) not in goal.say for said in view.dialogue):
            icon, label, _ = texts.SIDE_GOALS[kind]
            posts.append(
                Signpost(
                    frozenset({goal.area[:2]}), icon, theme.OTHER_WAYS, trc("side goal", label), urgent=True
                )
            )
        return posts

    def bulletin(self, seat: Seat) -> list[Row]:
        if seat.commanding and any(unit.tile in self._exit for unit in seat.view.own):
            text = tr("To retreat, end the turn with at least half of the party in the exit.")
            return [Note(text, "escape", EXIT_COLOUR)]
        return []

    def before_end_turn(self, battle: RunningBattle, go_on: Callable[[], Transition]) -> Transition:
        standing = battle.seat.view.own
        if 2 * sum(unit.tile in self._exit for unit in standing) < max(len(standing), 1):
            return go_on()
        record = battle.session.record()
        buttons = [
            Button(tr("Retreat"), lambda: self._go_on(record)),
            Button(tr("Fight on"), go_on),
            Button(tr("Go back"), lambda: battle),
        ]
        menu = Menu(self._context.sound, buttons, focus=1)
        return Dialog(tr("Retreat?"), self._cost_of_retreat(record), menu, battle, back=lambda: battle)

    def paused(self, battle: RunningBattle) -> Screen:
        def own(menu: Screen) -> list[Button]:
            again = Button(tr("Restart the battle"), lambda: self._ask_to_retry(menu))
            return [
                dialogs.briefing_button(menu, battle.seat),
                Button(tr("Save"), lambda: save_dialog(self._context, menu)),
                dialogs.load_button(),
                *([again] if self._before.may_retry else []),
            ]

        note = tr("The expedition is saved after every order. To retreat, go to the exit behind the start.")
        return dialogs.pause(self._context, battle, battle.session.rules, own, note)

    def ended(self, battle: RunningBattle) -> Screen:
        before, record = self._before, battle.session.record()
        after = self._after(record)
        costly = after.battles[-1].outcome is not Outcome.WON or bool(result_rows.fallen(before, after))
        # While it may be retried it stays uncounted, so that quitting here does not take the choice away.
        undecided = before.may_retry and (costly or after.history[-1].relieved)
        if not undecided:
            self._flow.count(record)

        def buttons(menu: Screen) -> list[Button]:
            onward = Button(
                tr("The party's record") if after.over else tr("To camp"), lambda: self._go_on(record)
            )
            replay = Button(tr("Watch the replay"), lambda: ReplayScreen(self._context, record, menu))
            if undecided and after.battles[-1].outcome is not Outcome.WON:
                return [Button(tr("Try again"), self._flow.retry), replay, onward]
            again = Button(tr("Try again"), lambda: self._ask_to_retry(menu))
            return [onward, replay, *([again] if undecided else [])]

        dialog = result(self._context, battle, buttons, tells_losses=False)
        gains = [] if after.over else [Divider(), *result_rows.gains(before, after)]
        dialog.rows = [*dialog.rows, *result_rows.losses(before, after), *gains]
        return dialog

    def _after(self, record: BattleRecord) -> Expedition:
        return conclude(self._before, record.start.units, record.events, record.board)

    def _go_on(self, record: BattleRecord) -> Screen:
        if self._flow.state.visiting:
            self._flow.count(record)
        return self._flow.rest()

    def _cost_of_retreat(self, record: BattleRecord) -> list[Row]:
        before, after = self._before, self._after(record)
        text = trn(
            "It costs {count} supply of the party's {stock}. There is no reward and no merit, and one "
            "enemy will follow the party.",
            "It costs {count} supplies of the party's {stock}. There is no reward and no merit, and one "
            "enemy will follow the party.",
            retreat_price(before),
            stock=before.supplies,
        )
        if after.over:
            text = tr("A retreat from here loses the expedition.")
        rows: list[Row] = [Note(text, colour=theme.TEXT)]
        present = record.present.units
        behind = [
            each.name
            for each in before.party
            if each.name in present and present[each.name].tile not in self._exit
        ]
        if not behind:
            return [*rows, Note(tr("Nobody is left behind."), "check", theme.GOOD)]
        warning = trn(
            "{names} is outside the exit, and will be left behind.",
            "{names} are outside the exit, and will be left behind.",
            len(behind),
            names=name_list(behind),
        )
        return [*rows, Note(warning, "skull", theme.BAD)]

    def _ask_to_retry(self, under: Screen) -> Screen:
        text = tr("This battle is forgotten, and the party is as it was before it.")
        restart = Button(tr("Restart"), self._flow.retry)
        return question(self._context, under, tr("Fight it again?"), text, restart)
