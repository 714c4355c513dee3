"""The result of a battle: who won, each unit's statistics, and the offer of the best turn."""

from game.battle.statistics import BattleStats, Stat
from game.rules.abilities.items import haul
from game.terms import Side
from game.text import name_list, tr, trn
from game.ui.battle.battle_mode import RunningBattle
from game.ui.battle.dialogs import DEAF_SECONDS, Buttons
from game.ui.battle.hud.news import GOLD_ICON
from game.ui.battle.hud.objectives import why_it_ended
from game.ui.battle.player_seat import Seat
from game.ui.battle.result_panel import StatsPanel
from game.ui.screen import Context
from game.ui.screens.dialog import Dialog
from game.ui.screens.replay import ReplayScreen
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Divider, Entry, Heading, Note, Row
from game.ui.toolkit.menu import Button, Menu
from game.ui.toolkit.theme import Size


def with_statistics(
    context: Context, battle: RunningBattle, dialog: Dialog, buttons: Buttons, stats: BattleStats
) -> Dialog:
    """Give a dialog each unit's statistics, and the best turn after the first of its own buttons."""
    seat, record = battle.seat, battle.session.record()
    sides = list(Side) if record.hotseat else [seat.side]
    first, *rest = buttons(dialog)
    turns = [(side, stats.best_turn([side])) for side in sides]
    if best := stats.best_turn(sides):
        watcher = next(side for side, turn in turns if turn == best)
        rest.insert(
            0, Button(tr("Watch the best turn"), lambda: ReplayScreen(context, record, dialog, watcher, best))
        )
    dialog.menu = Menu(context.sound, [first, *rest])
    # A lesson in looking about has no statistics.
    if best or seat.view.winner:
        names = {side: seat.rules.wording.side(seat.view.board, side).name for side in sides}
        dialog.aside = StatsPanel(stats, names, seat.view.winner)
    return dialog


def _treasure_rows(seat: Seat, chests: int) -> list[Row]:
    """Only a party that wins, or gets away with a draw, brings anything home."""
    view = seat.view
    if view.side is not Side.PLAYER or not (view.board.explore or chests):
        return []
    rows: list[Row] = [Entry(tr("Rooms found"), str(len(view.board.rooms)))] if view.board.explore else []
    rows += [Entry(tr("Chests opened"), str(chests)), Entry(tr("Gold found"), str(view.gold))]
    if view.winner in ("player", "draw"):
        treasure = haul(seat.rules, view)
        rows.append(Entry(tr("Worth of items carried"), str(treasure - view.gold)))
        rows.append(Heading(tr("Treasure"), str(treasure), GOLD_ICON, theme.ACCENT))
    return [*rows, Divider()]


def result(context: Context, battle: RunningBattle, buttons: Buttons, tells_losses: bool = True) -> Dialog:
    """Without `tells_losses`, the caller says who did not come back."""
    seat, stats = battle.seat, BattleStats(battle.session.record())
    view = seat.view
    sides = {side: seat.rules.wording.side(view.board, side) for side in Side}
    title, colour = tr("Draw"), theme.TEXT
    if view.winner not in (None, "draw"):
        winner = Side(view.winner)
        title = sides[winner].win if seat.hotseat else tr("Victory") if winner is seat.side else tr("Defeat")
        colour = theme.ACCENT if winner is seat.side or seat.hotseat else theme.BAD
    rows: list[Row] = [
        Note(why_it_ended(seat.rules.wording, view, seat.hotseat), colour=theme.TEXT, size=Size.BODY),
        Divider(),
        Entry(tr("Rounds"), str(view.round)),
    ]
    rows += _treasure_rows(seat, stats.total(seat.side, Stat.CHESTS))
    downed = [unit for unit in view.units.values() if unit.downed]
    fallen = [*view.fallen, *(unit for unit in downed if unit.side != view.winner)]
    rows += [Entry(sides[side].fallen, str(sum(unit.side is side for unit in fallen))) for side in Side]
    if saved := [unit.name for unit in downed if unit.side == view.winner]:
        text = trn(
            "The win saves {names}, who was downed.",
            "The win saves {names}, who were downed.",
            len(saved),
            names=name_list(saved),
        )
        rows.append(Note(text, "revive", theme.GOOD, most_lines=2))
    if lost := [unit.name for unit in fallen if unit.side is seat.side and tells_losses]:
        text = trn(
            "{names} did not come back.", "{names} did not come back.", len(lost), names=name_list(lost)
        )
        rows.append(Note(text, "skull", most_lines=2))
    menu = Menu(context.sound, [])
    dialog = Dialog(title, rows, menu, battle, colour=colour, size=Size.BANNER, deaf_seconds=DEAF_SECONDS)
    return with_statistics(context, battle, dialog, buttons, stats)
