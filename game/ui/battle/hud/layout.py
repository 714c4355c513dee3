"""Lays the whole HUD out around the board."""

from collections.abc import Sequence

from pygame import FRect

from game.analysis.hazards import blast_area, marks
from game.analysis.march import may_march
from game.input.intents import Signal
from game.level.board import HOLE
from game.level.grid import Tile
from game.render.camera import Camera
from game.text import or_list, tr
from game.ui.battle.hud.forecast.card import SMALLEST_SHARE
from game.ui.battle.hud.forecast.placement import Surroundings
from game.ui.battle.hud.forecast.rows import aiming_rows, forecast_rows
from game.ui.battle.hud.labels import action_icon, action_name
from game.ui.battle.hud.overlays.markers import on_screen
from game.ui.battle.hud.panels import controls, roster
from game.ui.battle.hud.panels.action_bar import ACTION_SIZE, draw_action_bar, page_caption
from game.ui.battle.hud.panels.dialogue import DialogueBox
from game.ui.battle.hud.panels.enemies import draw_foes
from game.ui.battle.hud.panels.header import HEADER_SIZE, draw_header
from game.ui.battle.hud.panels.subject_cards import subject_cards
from game.ui.battle.hud.panels.tile_card import tile_rows
from game.ui.battle.player_seat import Seat
from game.ui.battle.spectator import Spectator
from game.ui.toolkit import theme
from game.ui.toolkit.cached_panel import cached_panel
from game.ui.toolkit.canvas import Canvas, Point
from game.ui.toolkit.cards import PADDING, Note, Row, card_rect, draw_card
from game.ui.toolkit.theme import GRID, MARGIN, Size

MESSAGE_WIDTH = 64 * GRID
TILES_KEPT_CLEAR = 8
"""Of those that an attack could be made from. A gun may have dozens."""


def board_area(canvas: Canvas) -> FRect:
    """Return the middle of the window, which no fixed panel covers."""
    left, top = MARGIN + roster.WIDTH + GRID, MARGIN + HEADER_SIZE[1] + GRID
    right = canvas.area.right - MARGIN - controls.COLUMN_WIDTH - GRID
    return FRect(left, top, right - left, canvas.area.bottom - MARGIN - ACTION_SIZE[1] - GRID - top)


def draw_hud(
    canvas: Canvas, seat: Seat, camera: Camera, bulletin: Sequence[Row], heading: FRect | None = None
) -> None:
    """Draw every panel. `bulletin` is what there is to say about the map itself.

    `heading` is where the battle's mode has drawn guidance, which stands in for the header and the hints.
    """
    orders, view = seat.orders, seat.view
    room = board_area(canvas)
    if heading:
        room = FRect(room.left, heading.bottom + GRID, room.width, room.bottom - heading.bottom - GRID)
    else:
        draw_header(canvas, seat.rules.wording, view, seat.hotseat)
    selected = orders.unit.name if orders.unit else None
    tip = roster.draw_squad(canvas, seat.rules, view, selected, _able(seat))
    _draw_right_column(canvas, seat)

    walking = seat.marching is not None and seat.marching.party
    if view.own_turn and not walking:
        tip = draw_action_bar(canvas, orders, board_area(canvas)) or tip
    if seat.commanding:
        controls.draw_end_turn(
            canvas, tr(seat.rules.wording.turn.end_button), urgent=not (orders.ready or heading)
        )
        tip = controls.draw_undo(canvas, seat.undo_obstacle) or tip
    elif view.winner is None:
        controls.draw_skip(canvas)
        if walking:
            controls.draw_stop(canvas)

    forecast = forecast_rows(canvas, orders, seat.preview) if seat.commanding else []
    # A forecast needs the whole height, so the passing notices make way for it. News is not lost to a
    # pointer that merely rests somewhere.
    news = [] if orders.pending or orders.aiming else seat.notices.news
    top = room.top + _draw_news(canvas, news, True, midtop=(canvas.area.centerx, room.top))
    if not (forecast or orders.aiming):
        under_dice = seat.notices.draw_throws(canvas, top)
        _draw_bulletin(canvas, bulletin, midtop=(canvas.area.centerx, under_dice))
    caption = page_caption(orders) if seat.commanding else []
    message = tip or seat.notices.message or caption or ([] if forecast or heading else _hint(canvas, seat))
    spoken = _draw_message(canvas, message, midbottom=(canvas.area.centerx, room.bottom))
    if forecast and seat.preview.tile and orders.unit:
        # It may also lie in the gaps of the two columns.
        room = FRect(MARGIN, top, canvas.area.width - 2 * MARGIN, room.bottom - spoken - top)
        scene = _surroundings(canvas, seat, camera, seat.preview.tile, orders.unit.tile)
        seat.forecast.draw(canvas, forecast, scene, room, orders.pending is not None)
    else:
        seat.notices.draw_banner(canvas)


def draw_dialogue(canvas: Canvas, spectator: Spectator, box: DialogueBox) -> None:
    """Draw what stands in for the HUD while somebody speaks."""
    draw_header(canvas, spectator.rules.wording, spectator.view, spectator.hotseat)
    box.draw(canvas)


def _able(seat: Seat) -> list[str]:
    """Return who can still do something. Until a new round has played in, the orders are the last one's."""
    orders, view = seat.orders, seat.view
    if not view.own_turn:
        return []
    if orders.view.round != view.round:
        return [unit.name for unit in view.own]
    return [*orders.ready, *orders.free_orders]


def _surroundings(canvas: Canvas, seat: Seat, camera: Camera, target: Tile, actor: Tile) -> Surroundings:
    view, preview = seat.view, seat.preview

    def place(tile: Tile) -> Point:
        return on_screen(canvas, camera, view.board, tile)

    steps = {hop.tile for journey in preview.journeys for hop in journey.way.hops}
    steps.update(*(preview.march.paths.values() if preview.march else ()))
    steps.update(preview.chosen.path if preview.chosen else ())
    if preview.approach:
        best = seat.orders.other_approaches[:TILES_KEPT_CLEAR]
        steps.update(preview.approach.move.path, (each.move.tile for each in best))
    figures = [place(unit.tile) for unit in view.units.values()]
    landings = [place(path[-1]) for path in preview.forecast.forced_paths().values()]
    landings += [place(preview.approach.move.tile)] if preview.approach else []
    figures += landings
    steps.update(tile for region in preview.affected for tile in region.tiles)
    steps.update(
        preview.front, *(blast_area(seat.rules, view.board, each) for each in marks(seat.rules, view))
    )
    # A roll may go down a cliff, so it needs as much room as a figure.
    figures += [place(tile) for path in preview.forecast.prop_paths(view) for tile in path[1:]]
    return Surroundings(
        place(target),
        place(actor),
        figures,
        list(map(place, sorted(steps))),
        camera.zoom / canvas.scale,
        landings,
    )


def _draw_right_column(canvas: Canvas, seat: Seat) -> None:
    right = canvas.area.right - MARGIN
    top: float = MARGIN + controls.TOOL_HEIGHT + GRID
    if controls.draw_tools(canvas):
        top += 6 * GRID
    else:
        near = seat.orders.unit.tile if seat.orders.unit else (0, 0)
        top = draw_foes(canvas, seat.rules, seat.view, seat.preview, near, right, top)
    bottom = canvas.area.bottom - MARGIN - controls.END_TURN_HEIGHT - controls.UNDO_HEIGHT - 2 * GRID
    top = _draw_cards(canvas, _right_cards(canvas, seat), top, bottom, seat.orders.aiming is not None)
    seat.log.draw(canvas, (right, bottom), bottom - top)


def _right_cards(canvas: Canvas, seat: Seat) -> list[list[Row]]:
    view, cursor = seat.view, seat.orders.aim
    # Here it hides none of the ground that is being aimed at, and holds still while the aim moves.
    if seat.commanding and (aiming := aiming_rows(canvas, seat.orders, seat.preview)):
        return [aiming]
    # The threat is worked out only for tiles that the selected unit could end its turn on.
    free = cursor and view.board.standable(cursor) and view.unit_at(cursor) in (None, seat.orders.unit)
    # An enemy's own card needs the room, and its reach has taken the map's place.
    cards = (
        [seat.threat.rows(cursor if free else None)] if seat.commanding and not seat.threat.focused else []
    )
    # The forecast of an order at a unit already gives the height and the cover that count.
    if cursor and (pending := seat.orders.pending) and pending.target and not pending.path:
        cards += subject_cards(seat.rules, view, cursor)
    elif cursor is not None and view.board.height(cursor) != HOLE:
        cards += [
            tile_rows(seat.rules, view, cursor, seat.orders.unit),
            *subject_cards(seat.rules, view, cursor),
        ]
    return [rows for rows in cards if rows]


def _draw_cards(canvas: Canvas, cards: list[list[Row]], top: float, bottom: float, accent: bool) -> float:
    """Stack cards down the right, smaller if they would not fit, and return where they end."""
    width = controls.COLUMN_WIDTH
    wanted = sum(card_rect(canvas, rows, width, topleft=(0, 0)).height + GRID for rows in cards)
    share = min(max((bottom + GRID - top) / max(wanted, 1), SMALLEST_SHARE), 1)
    smaller, right = canvas.shrunk(share), canvas.area.right - MARGIN
    for rows in cards:
        card = card_rect(smaller, rows, width / share, topright=(right / share, top / share))
        if card.bottom * share <= bottom + 1:
            draw_card(smaller, rows, card, solid=False, accent=accent)
            top = card.bottom * share + GRID
    return top


def draw_centred(
    canvas: Canvas, /, rows: Sequence[Row], accent: bool = False, **place: tuple[float, float]
) -> float:
    """Draw a card that is no wider than it needs, and return the height that it takes."""
    if not rows:
        return 0
    width = min(MESSAGE_WIDTH, 2 * (board_area(canvas).right - canvas.area.centerx))
    if len(rows) == 1 and isinstance(note := rows[0], Note):
        width = min(width, canvas.measure(note.text, note.size) + 2 * PADDING + 4 * GRID)
    rect = card_rect(canvas, rows, width, **place)
    draw_card(canvas, rows, rect, solid=False, accent=accent)
    return rect.height + GRID


_draw_news, _draw_bulletin, _draw_message = (cached_panel(draw_centred) for _ in range(3))


def _hint(canvas: Canvas, seat: Seat) -> list[Row]:
    if not seat.commanding or seat.orders.aiming:
        return []
    orders, content = seat.orders, seat.rules.content
    left = {
        name: actions
        for name, actions in orders.free_orders.items()
        if not orders.ready or (orders.unit and orders.unit.name == name)
    }
    if left:
        return [
            Note(
                tr(
                    "{unit} has acted, and can still use {abilities}.",
                    unit=name,
                    abilities=or_list(dict.fromkeys(action_name(content, each) for each in actions)),
                ),
                action_icon(content, actions[0]),
                theme.TEXT,
                Size.BODY,
            )
            for name, actions in left.items()
        ]
    if not orders.ready:
        return [Note(tr(seat.rules.wording.turn.all_have_acted), "end_turn", theme.ACCENT, Size.BODY)]
    if orders.unit and may_march(seat.view):
        return [] if seat.has_marched else _how_to_march(canvas, orders.unit.name)
    help_key = canvas.key_name(Signal.HELP)
    if canvas.on_gamepad:
        first = tr(
            "Press {key} on a tile to move there, or an enemy to attack. {help} explains the rest.",
            key=canvas.key_name(Signal.CONFIRM),
            help=help_key,
        )
    else:
        first = tr(
            "Click a tile to move there, or an enemy to attack. {help} explains the rest.", help=help_key
        )
    return [] if seat.has_ordered else [Note(first, "help", theme.TEXT, Size.BODY)]


def _how_to_march(canvas: Canvas, selected: str) -> list[Row]:
    party = (
        tr(
            "Press {key} on a door, a chest or far ground, and the party walks there.",
            key=canvas.key_name(Signal.CONFIRM),
        )
        if canvas.on_gamepad
        else tr("Click a door, a chest or far ground, and the party walks there.")
    )
    alone = tr("Inside the blue outline, {unit} moves alone.", unit=selected)
    pointing = tr("{key} points at each door and chest.", key=canvas.key_name(Signal.NEXT_ENEMY))
    rows: list[Row] = [Note(party, "door", theme.TEXT, Size.BODY), Note(alone, "move", theme.TEXT, Size.BODY)]
    return [*rows, Note(pointing, "sight", theme.TEXT, Size.BODY)] if canvas.on_gamepad else rows
