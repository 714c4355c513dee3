"""The Campaigns screen: a list of packs, beside the first map and the story of the chosen one."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.input.intents import Choose, Intent, Nudge, Pan, Signal, Zoom
from game.level.board import Board
from game.packs.errors import PackError
from game.packs.installed import Listed, all_packs, remove
from game.saves.labels import Label
from game.saves.listing import Entry
from game.text import tr
from game.tiled.read.loader import load_board
from game.ui.music.pieces import Cue, Piece
from game.ui.screen import Context, Screen, Transition
from game.ui.screens.campaign.entry import campaign_save, continue_campaign
from game.ui.screens.dialog import Dialog, backdrop
from game.ui.screens.messages import complaint, question
from game.ui.screens.packs.entry import play_pack
from game.ui.screens.packs.installing import install_zip
from game.ui.screens.setup.board_preview import BoardPreview
from game.ui.screens.setup.picker import EMPTY
from game.ui.sound import Effect
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Heading, Note, Row, card_rect, draw_card
from game.ui.toolkit.menu import Button, Menu
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import GRID, MARGIN, Size
from game.ui.toolkit.widgets import button

PANEL_WIDTH = 54 * GRID
PADDING = 3 * GRID
HEADER_HEIGHT, FOOTER_HEIGHT = 10 * GRID, 9 * GRID
ROW_HEIGHT = 7.5 * GRID
ROW_PITCH = ROW_HEIGHT + GRID
CAPTION_WIDTH = 80 * GRID
ABOUT_LINES = 9


def install_dropped(
    context: Context, under: Screen, zips: Sequence[Path], latest: Path | None = None
) -> Screen:
    """Install each zip in turn, and then show the last that was installed."""
    if zips:
        return install_zip(
            context,
            under,
            zips[0],
            lambda folder: install_dropped(context, under, zips[1:], folder or latest),
        )
    if latest is None:
        return under
    shown = backdrop(under)
    return CampaignsScreen(context, shown.back if isinstance(shown, CampaignsScreen) else under, latest)


class CampaignsScreen:
    def __init__(self, context: Context, back: Screen, installed: Path | None = None) -> None:
        """It opens on a pack that has just been `installed`."""
        self._context, self.back, self._installed = context, back, installed
        self._packs = all_packs()
        self._saves = {each.folder: campaign_save(context, each.folder, or_over=True) for each in self._packs}
        self._scroll = Scroll(len(self._packs))
        self._preview = BoardPreview(context.preview_patience)
        self._previewed: Path | None = None
        self._focus = next((index for index, each in enumerate(self._packs) if each.folder == installed), 0)

    def handle(self, intent: Intent) -> Transition:
        if intent in (Signal.BACK, Signal.CANCEL):
            return self.back
        if not self._packs:
            return self.back if intent is Signal.CONFIRM else None
        match intent:
            case Choose(index, turn) if index < len(self._packs):
                self._focus = index
                return self._choose(self._packs[index]) if turn else None
            case Signal.CONFIRM:
                return self._choose(self._packs[self._focus])
            case Pan(0, down) | Nudge(0, down):
                self._focus = (self._focus + down) % len(self._packs)
            case Signal.NEXT | Signal.PREVIOUS:
                self._focus = (self._focus + (1 if intent is Signal.NEXT else -1)) % len(self._packs)
            case Zoom(steps):
                self._focus = self._scroll.wheel(steps, self._focus)
        return None

    def update(self, seconds: float) -> Transition:
        self._context.sound.music.cue = Cue(Piece.TITLE)
        return None

    idle = update

    def draw(self, canvas: Canvas) -> None:
        panel = FRect(0, 0, PANEL_WIDTH, canvas.area.height)
        self._draw_chosen(canvas, FRect(panel.right, 0, canvas.area.width - panel.right, panel.height))
        canvas.box(panel, theme.SOLID_PANEL[:3], corner=0)
        inner = panel.inflate(-2 * PADDING, 0)
        canvas.text(tr("Campaigns"), (inner.left, HEADER_HEIGHT / 2), Size.LARGE, bold=True)
        back = FRect(0, 0, 15 * GRID, 4 * GRID).move_to(midright=(inner.right, HEADER_HEIGHT / 2))
        button(canvas, back, tr("Back"), Signal.BACK, "cross")
        rows = inner.move_to(top=HEADER_HEIGHT, height=panel.height - HEADER_HEIGHT - FOOTER_HEIGHT)
        if self._packs:
            shown = self._scroll.shown(int(rows.height // ROW_PITCH), self._focus)
            self._scroll.draw_bar(canvas, rows.move_to(height=len(shown) * ROW_PITCH - GRID))
            for count, index in enumerate(shown):
                self._draw_row(
                    canvas, index, rows.move_to(top=rows.top + count * ROW_PITCH, height=ROW_HEIGHT)
                )
        advice = Note(tr("To install a campaign, drop its zip on this window."), most_lines=2)
        advice.draw(canvas, inner.move_to(top=rows.bottom + PADDING))

    def _draw_row(self, canvas: Canvas, index: int, rect: FRect) -> None:
        entry, focused = self._packs[index], index == self._focus
        canvas.box(rect, theme.RAISED, theme.ACCENT if focused else theme.EDGE)
        canvas.hotspot(rect, Choose(index))
        left, room = rect.left + 2 * GRID, rect.width - 4 * GRID
        colour = theme.ACCENT if focused else theme.TEXT
        canvas.text(tr(entry.title), (left, rect.top + 2.5 * GRID), colour=colour, bold=True, width=room)
        line = rect.top + 5.25 * GRID
        colour = theme.BAD if entry.fault else theme.GOOD if self._saves[entry.folder] else theme.MUTED
        room -= canvas.text(self._progress(entry), (left, line), Size.SMALL, colour, width=room) + 2 * GRID
        if entry.manifest and room > 4 * GRID:
            at = (rect.right - 2 * GRID, line)
            canvas.text(tr(entry.manifest.author), at, Size.SMALL, theme.MUTED, anchor="midright", width=room)

    def _draw_chosen(self, canvas: Canvas, scene: FRect) -> None:
        place = canvas.to_pixels(scene)
        canvas.surface.fill(EMPTY, place)
        if not self._packs:
            nothing = tr("No campaign is installed yet.")
            canvas.text(nothing, scene.center, Size.HEADING, theme.MUTED, anchor="center")
            return
        entry = self._packs[self._focus]
        if picture := self._picture(entry, place.size):
            canvas.surface.blit(picture, place)
        rows, width = self._caption(entry), min(CAPTION_WIDTH, scene.width - 2 * MARGIN)
        card = card_rect(canvas, rows, width, midbottom=(scene.centerx, scene.bottom - MARGIN))
        draw_card(canvas, rows, card.move_to(center=scene.center) if entry.fault else card)

    def _picture(self, entry: Listed, size: tuple[int, int]) -> pygame.Surface | None:
        if entry.first_map is None:
            return None
        if entry.first_map != self._previewed:
            self._previewed = entry.first_map
            self._preview.show(partial(load_board, entry.first_map))
        return self._preview.picture(board, size) if isinstance(board := self._preview.board, Board) else None

    def _caption(self, entry: Listed) -> list[Row]:
        rows: list[Row] = [
            Heading(tr(entry.title), tr("Installed") if entry.folder == self._installed else "")
        ]
        if entry.manifest and entry.manifest.author:
            rows.append(Note(tr("By {author}", author=tr(entry.manifest.author)), most_lines=1))
        if entry.manifest and entry.manifest.about:
            rows.append(
                Note(tr(entry.manifest.about), colour=theme.TEXT, size=Size.BODY, most_lines=ABOUT_LINES)
            )
        return [*rows, self._state(entry)]

    def _state(self, entry: Listed) -> Note:
        return Note(entry.fault, "warning", theme.BAD) if entry.fault else Note(self._progress(entry), "flag")

    def _progress(self, entry: Listed) -> str:
        if entry.manifest is None or entry.fault:
            return tr("Does not load")
        if not entry.manifest.start:
            return tr("Maps for Skirmish")
        save = self._saves[entry.folder]
        return save.label.detail if save and isinstance(save.label, Label) else tr("Not begun")

    def _choose(self, entry: Listed) -> Screen:
        context, buttons = self._context, []
        context.sound.play(Effect.CLICK)
        save = self._saves[entry.folder]
        if entry.manifest and not entry.fault:
            if save and _under_way(save):
                buttons.append(
                    Button(tr("Continue"), lambda: continue_campaign(context, self, entry.folder, save))
                )
            begin = tr("New campaign") if entry.manifest.start else tr("Choose a map")
            buttons.append(Button(begin, lambda: play_pack(context, self, entry)))
        if not entry.shipped:
            buttons.append(Button(tr("Remove"), lambda: self._ask_to_remove(entry, dialog)))
        menu = Menu(context.sound, [*buttons, Button(tr("Back"), lambda: self)])
        dialog: Dialog = Dialog(tr(entry.title), [self._state(entry)], menu, self, back=lambda: self)
        return dialog

    def _ask_to_remove(self, entry: Listed, under: Screen) -> Screen:
        text = tr(
            "The files of {title} will be deleted. Your saves are kept, in case you install it again.",
            title=tr(entry.title),
        )
        yes = Button(tr("Remove"), lambda: self._remove(entry))
        return question(self._context, under, tr("Remove this pack?"), text, yes)

    def _remove(self, entry: Listed) -> Screen:
        try:
            remove(entry.folder)
        except PackError as error:
            return complaint(self._context, self, tr("Not removed"), f"{entry.title}: {error}")
        self._packs.remove(entry)
        self._scroll, self._focus = Scroll(len(self._packs)), max(min(self._focus, len(self._packs) - 1), 0)
        return self


def _under_way(save: Entry) -> bool:
    return isinstance(save.label, Label) and not save.label.over
