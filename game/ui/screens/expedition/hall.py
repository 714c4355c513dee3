"""The hall: past expeditions down the left, and the story of one beside them."""

from pygame import FRect

from game.ai.difficulty import Difficulty
from game.campaign.expedition.camp import begin
from game.campaign.expedition.starting_parties import starting_parties, starting_party
from game.campaign.expedition.state import Expedition
from game.campaign.party.campsite import campsite_in
from game.campaign.party.members import unit_of
from game.campaign.party.state import Ending
from game.input.intents import Choose, Intent, Signal, Zoom
from game.level.names import difficulty_name
from game.terms import Biome, RulesName
from game.text import tr, trn
from game.ui.language import note_members
from game.ui.screen import Context, Screen, Transition
from game.ui.screens.camp import texts
from game.ui.screens.camp.fireside import Fireside
from game.ui.screens.camp.widgets import (
    BUTTON_HEIGHT,
    HEADER,
    LEAVING,
    direction,
    draw_choice,
    draw_face,
    draw_header,
)
from game.ui.screens.epilogue.panel import WIDTH, EpiloguePanel
from game.ui.screens.epilogue.party_table import members_in_order
from game.ui.screens.expedition.ending import TITLES, epilogue_of
from game.ui.screens.reader import Reader
from game.ui.sound import Effect
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Heading, Note, Row, card_rect, draw_card
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import GRID, MARGIN, Size

LIST_WIDTH = 33 * GRID
PITCH = 11 * GRID
FACE = 4 * GRID
PADDING = 3 * GRID
PARTIES_WIDTH = 29 * GRID
ACROSS = LIST_WIDTH + WIDTH + 2 * PADDING + PARTIES_WIDTH + 2 * MARGIN


class HallScreen:
    def __init__(self, context: Context, back: Screen) -> None:
        self._context, self._back = context, back
        self._past = past = context.save_writer.past_runs()
        self._setting = begin(RulesName.SQUAD, Difficulty.NORMAL, 0)
        self._fireside = Fireside(
            context, self._setting, campsite_in(Biome.ALPINE, self._setting), peopled=False
        )
        self._scroll = Scroll(len(past.runs))
        self._buttons = [(tr("Back"), "undo")]
        if past.faults:
            label = trn("{count} file was passed over", "{count} files were passed over", len(past.faults))
            self._buttons.insert(0, (label, "warning"))
        self._row = self._shown = 0
        """A run, or one of the buttons after them; and the run whose story is open."""
        self._reading = False
        """Whether up and down scroll the story."""
        self._epilogue = _panel_of(past.runs[0]) if past.runs else None

    def handle(self, intent: Intent) -> Transition:
        runs, (right, down) = self._past.runs, direction(intent)
        if isinstance(intent, Zoom) and runs and not self._reading:
            self._go_to(self._scroll.wheel(intent.steps, self._shown))
        elif self._epilogue and self._epilogue.handle(intent):
            pass
        elif isinstance(intent, Choose):
            # The pointer crosses other runs on its way to the story, so only a click opens one.
            self._reading = intent.index < 0
            if intent.turn and intent.index >= 0:
                self._go_to(intent.index)
                return self._press()
        elif intent in LEAVING and not self._reading:
            return self._back
        elif intent is Signal.CONFIRM and self._row >= len(runs):
            return self._press()
        elif right or intent is Signal.CONFIRM or intent in LEAVING:
            self._reading = right >= 0 and intent not in LEAVING and self._row < len(runs)
        elif self._epilogue and self._reading:
            self._epilogue.scroll(down)
        else:
            self._go_to((self._row + down) % (len(runs) + len(self._buttons)))
        return None

    def _go_to(self, row: int) -> None:
        self._row, runs = row, self._past.runs
        if self._epilogue and row < len(runs) and row != self._shown:
            page, self._shown = self._epilogue.page, row
            self._epilogue = _panel_of(runs[row])
            self._epilogue.open(page)

    def _press(self) -> Transition:
        self._context.sound.play(Effect.CLICK)
        if self._row < len(self._past.runs):
            return None
        if self._row == len(self._past.runs) + len(self._buttons) - 1:
            return self._back
        advice = tr(
            "These files are left as they are, and their runs are not counted. If one is damaged, put back a "
            "copy of it. Or delete it, and open a save of that expedition's ending."
        )
        passages = [
            (advice, theme.TEXT),
            ("", theme.TEXT),
            *((str(each), theme.BAD) for each in self._past.faults),
        ]
        return Reader(self, tr("Trouble in the hall"), {"": passages})

    def update(self, seconds: float) -> Transition:
        self._fireside.advance(seconds)
        return None

    idle = update

    def draw(self, canvas: Canvas) -> None:
        self._fireside.draw(canvas, 0.5)
        canvas, past = canvas.holding(ACROSS, 0), self._past
        won = trn(
            "{won} of {count} expedition won",
            "{won} of {count} expeditions won",
            len(past.runs),
            won=past.wins,
        )
        draw_header(canvas, None, tr("Hall of fame"), won if past.runs else "")
        area = FRect(0, HEADER + MARGIN, ACROSS, canvas.area.height - HEADER - 2 * MARGIN)
        area.centerx = canvas.area.centerx
        self._draw_list(canvas, area.move_to(width=LIST_WIDTH))
        rows = _parties(past.wins)
        draw_card(canvas, rows, card_rect(canvas, rows, PARTIES_WIDTH, topright=area.topright))
        panel = area.move_to(left=area.left + LIST_WIDTH + MARGIN, width=WIDTH + 2 * PADDING)
        if self._epilogue:
            panel.height = min(panel.height, self._epilogue.height + 2 * PADDING)
            canvas.box(panel, theme.SOLID_PANEL, theme.ACCENT if self._reading else theme.EDGE)
            canvas.hotspot(panel, Choose(-1))
            self._epilogue.draw(canvas, panel.inflate(-2 * PADDING, -2 * PADDING))
        else:
            text = tr("Every expedition that ends is remembered here, won or lost, with its story.")
            rows = [Heading(tr("Nobody has come back yet"), icon="fire"), Note(text, size=Size.BODY)]
            draw_card(canvas, rows, card_rect(canvas, rows, panel.width, topleft=panel.topleft))

    def _draw_list(self, canvas: Canvas, column: FRect) -> None:
        runs, top = self._past.runs, column.bottom + GRID - len(self._buttons) * (BUTTON_HEIGHT + GRID)
        shown = self._scroll.shown(int((top - column.top) // PITCH), self._shown)
        for place, index in enumerate(shown):
            rect = column.move_to(top=column.top + place * PITCH, height=PITCH - GRID / 2)
            edge = theme.ACCENT if index == self._row and not self._reading else theme.EDGE
            canvas.box(
                rect, theme.RAISED if index == self._shown or canvas.hovered(rect) else theme.PANEL, edge
            )
            canvas.hotspot(rect, Choose(index))
            _draw_run(canvas, runs[index], rect.inflate(-2 * GRID, -1.5 * GRID))
        self._scroll.draw_bar(
            canvas, column.inflate(-GRID / 2, 0).move_to(height=len(shown) * PITCH - GRID / 2)
        )
        for place, (label, icon) in enumerate(self._buttons):
            rect = column.move_to(top=top + place * (BUTTON_HEIGHT + GRID), height=BUTTON_HEIGHT)
            draw_choice(canvas, rect, label, icon, Choose(len(runs) + place), self._row == len(runs) + place)


def _panel_of(run: Expedition) -> EpiloguePanel:
    note_members(run)
    return EpiloguePanel(run, epilogue_of(run))


def _draw_run(canvas: Canvas, run: Expedition, rect: FRect) -> None:
    colour = theme.ACCENT if run.ending is Ending.WON else theme.TEXT
    title = tr(TITLES[run.ending or Ending.LOST])
    canvas.text(title, (rect.left, rect.top + GRID), colour=colour, bold=True, width=rect.width)
    facts = [tr(starting_party(run.starting_party).title), difficulty_name(run.difficulty), str(run.seed)]
    canvas.text(
        texts.DOT.join(facts), (rect.left, rect.top + 3.25 * GRID), Size.SMALL, theme.MUTED, width=rect.width
    )
    for place, member in enumerate(members_in_order(run)[: int((rect.width + 3) // (FACE + 3))]):
        face = FRect(rect.left + place * (FACE + 3), rect.bottom - FACE, FACE, FACE)
        draw_face(canvas, unit_of(run, member).profile, face, dim=member.death is not None)


def _parties(wins: int) -> list[Row]:
    rows: list[Row] = [Heading(tr("Starting parties"), colour=theme.ACCENT)]
    for party in starting_parties().values():
        if party.wins <= wins:
            rows += [Heading(tr(party.title), icon="flag"), Note(tr(party.blurb))]
        else:
            wanted = trn("Opens with {count} more win.", "Opens with {count} more wins.", party.wins - wins)
            rows += [Heading(tr(party.title), icon="key", colour=theme.FAINT), Note(wanted)]
    return rows
