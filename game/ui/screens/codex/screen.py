"""Browsing the codex: a list of topics on the left, and a page with its links on the right."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.input.intents import Choose, Intent, Nudge, Pan, Signal, Zoom
from game.level.names import rules_name
from game.render.playback.resting import add_figures
from game.rules.registry import RULESETS, ruleset
from game.rules.ruleset import Ruleset
from game.text import tr
from game.ui.screen import Context, Screen, Transition
from game.ui.screens.codex import drawing
from game.ui.screens.codex.pages import Codex, Link, Section
from game.ui.screens.codex.topics import KIND_NAMES, Kind, Topic, page_about
from game.ui.screens.overlay import Overlay
from game.ui.sound import Effect
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import GRID, Size

WIDTH, HEIGHT = 150 * GRID, 82 * GRID
PADDING = 3 * GRID
BODY_AT = 12 * GRID
LIST_WIDTH = 35 * GRID
PAGE_AT = LIST_WIDTH + 4 * GRID
PAGE_WIDTH = WIDTH - 2 * PADDING - PAGE_AT - GRID
PITCH, ROW_HEIGHT = 5 * GRID, 4.5 * GRID
HEADING_WIDTH = 11 * GRID
LINKS_ACROSS = 4
FEWEST_LINK_ROWS = 2
OTHER_RULES = Signal.NEXT_ENEMY
"""It has a button of its own on a gamepad, and no other use here."""


class LinkRow(NamedTuple):
    heading: str
    links: Sequence[Link]


class CodexScreen(Overlay):
    def __init__(
        self,
        context: Context,
        under: Screen,
        rules: Ruleset | None = None,
        topic: Topic | None = None,
        back: Screen | None = None,
        related: Sequence[Topic] = (),
    ) -> None:
        """Open at a topic of `rules`, over another screen. It closes to that one, unless `back` is given.

        The first page also links to `related`: what a unit in a battle has on it, or stands in.
        """
        super().__init__(under)
        self._context, self._back = context, back or under
        self._rulesets = [rules if rules and rules.name == name else ruleset(name) for name in RULESETS]
        self._history: list[tuple[Topic, tuple[int, int] | None]] = []
        """The pages that links were followed from, and the focus on each."""
        self._controls: list[Callable[[], Transition]] = []
        """What was drawn that can be clicked, by the index of its `Choose`."""
        self._list_right = 0.0
        self._related: dict[tuple[Ruleset, Topic], list[Link]] = {}
        self._open(rules or self._rulesets[0], topic)
        if links := [Link(each) for each in related if each != self.topic and each in self.codex.listings]:
            self._related[self.codex.rules, self.topic] = links
            self._show(self.topic)

    def handle(self, intent: Intent) -> Transition:
        match intent:
            case Signal.BACK | Signal.CANCEL:
                return self._go_back()
            case Signal.MENU | Signal.HELP:
                return self._back
            case Signal.NEXT | Signal.PREVIOUS:
                kinds = list(self.codex.chapters)
                turn = 1 if intent is Signal.NEXT else -1
                self._browse(
                    self.codex.chapters[kinds[(kinds.index(self.topic.kind) + turn) % len(kinds)]][0]
                )
            case Signal.CONFIRM if self._focus:
                self._follow(self._rows[self._focus[0]].links[self._focus[1]].topic)
            case Signal.CONFIRM:
                self._move(1, 0)
            case Pan(right, down) | Nudge(right, down):
                self._move(right, down)
            case Zoom(steps):
                self._wheel(steps)
            case Choose(index, turn) if turn and index < len(self._controls):
                return self._controls[index]()
            case _ if intent is OTHER_RULES:
                self._change_rules(self._rulesets[self._rulesets.index(self.codex.rules) - 1])
        return None

    def draw_panel(self, canvas: Canvas) -> None:
        self._controls = []
        # A pack's longest pages make the panel taller, and so smaller, rather than lose words.
        head = drawing.head_height(canvas.holding(WIDTH, HEIGHT), self.page, PAGE_WIDTH)
        height = max(HEIGHT, 2 * PADDING + BODY_AT + head + 3 * GRID + FEWEST_LINK_ROWS * PITCH)
        canvas = canvas.holding(WIDTH, height)
        panel = FRect(0, 0, WIDTH, height).move_to(center=canvas.area.center)
        canvas.panel(panel, theme.SOLID_PANEL)
        area = panel.inflate(-2 * PADDING, -2 * PADDING)
        self._draw_top(canvas, area)
        body = FRect(area.left, area.top + BODY_AT, LIST_WIDTH, area.height - BODY_AT + GRID)
        self._draw_list(canvas, body)
        page = body.move_to(left=area.left + PAGE_AT, width=PAGE_WIDTH)
        self._list_right = page.left * canvas.scale
        drawing.draw_head(
            canvas, self.codex.listings[self.topic], self.codex.labels(self.topic), self.page, page
        )
        taken = drawing.head_height(canvas, self.page, PAGE_WIDTH) + 2 * GRID
        self._draw_links(canvas, page.move_to(top=page.top + taken, height=page.height - taken))

    def _open(self, rules: Ruleset, topic: Topic | None) -> None:
        add_figures(self._context.sheets, rules.content)
        self.codex = Codex(rules)
        # A second click before the next frame would be on what the other ruleset drew.
        self._controls = []
        self._lists = {kind: Scroll(len(topics)) for kind, topics in self.codex.chapters.items()}
        topic = topic and page_about(rules.content, topic)
        chapter = self.codex.chapters.get(topic.kind if topic else Kind.UNIT, self.codex.chapters[Kind.UNIT])
        self._show(topic if topic and topic in chapter else chapter[0])

    def _show(self, topic: Topic, focus: tuple[int, int] | None = None) -> None:
        self.topic, self.page = topic, self.codex.page(topic)
        related = self._related.get((self.codex.rules, topic), [])
        self._rows = _link_rows([Section(tr("In this battle"), related), *self.page.sections])
        self._links = Scroll(len(self._rows))
        self._focus = focus
        """The row and column of the link that the keys are on, or None while they are on the list."""
        # The wheel moves these, so that scrolling does not turn the page.
        self._listed_in_view = self.codex.chapters[topic.kind].index(topic)
        self._row_in_view = focus[0] if focus else 0

    def _browse(self, topic: Topic) -> None:
        self._context.sound.play(Effect.CLICK)
        self._history.clear()
        self._show(topic)

    def _follow(self, topic: Topic) -> None:
        self._context.sound.play(Effect.CLICK)
        self._history.append((self.topic, self._focus))
        self._show(topic)

    def _go_back(self) -> Transition:
        if not self._history:
            return self._back
        self._show(*self._history.pop())
        return None

    def _change_rules(self, rules: Ruleset) -> None:
        self._context.sound.play(Effect.CLICK)
        self._history.clear()
        self._open(rules, self.topic)

    def _move(self, right: int, down: int) -> None:
        if self._focus is None and down:
            topics = self.codex.chapters[self.topic.kind]
            self._browse(topics[(topics.index(self.topic) + down) % len(topics)])
        elif self._focus is None:
            self._focus = (self._row_in_view, 0) if right > 0 and self._rows else None
        else:
            row, column = (self._focus[0] + down) % len(self._rows), self._focus[1] + right
            self._focus = (row, min(column, len(self._rows[row].links) - 1)) if column >= 0 else None
            self._row_in_view = row

    def _wheel(self, steps: int) -> None:
        devices = self._context.devices
        pointer = None if devices.on_gamepad else devices.pointer
        if pointer[0] < self._list_right if pointer else self._focus is None:
            self._listed_in_view = self._lists[self.topic.kind].wheel(steps, self._listed_in_view)
        elif self._rows:
            self._row_in_view = self._links.wheel(steps, self._row_in_view)
            self._focus = self._focus and (self._row_in_view, 0)

    def _control(self, canvas: Canvas, rect: FRect, press: Callable[[], Transition]) -> None:
        canvas.hotspot(rect, Choose(len(self._controls)))
        self._controls.append(press)

    def _draw_top(self, canvas: Canvas, area: FRect) -> None:
        canvas.text(tr("Codex"), (area.left, area.top + 2 * GRID), Size.LARGE, bold=True, width=LIST_WIDTH)
        tab = FRect(area.left + PAGE_AT, area.top, 14 * GRID, 4 * GRID)
        for rules in self._rulesets:
            widgets.tab(canvas, tab, rules_name(rules.name), rules is self.codex.rules)
            self._control(canvas, tab, partial(self._change_rules, rules))
            tab = tab.move(tab.width + GRID, 0)
        widgets.keycap(canvas, canvas.key_name(OTHER_RULES), tab.midleft, "midleft")
        close = FRect(0, 0, 16 * GRID, 4 * GRID).move_to(topright=area.topright)
        if self._history:
            widgets.button(canvas, close.move(-17 * GRID, 0), tr("Back"), Signal.BACK, "undo")
        widgets.button(canvas, close, tr("Close"), Signal.HELP if self._history else Signal.BACK, "cross")
        tab = FRect(area.left, area.top + 6 * GRID, 16 * GRID, 4 * GRID)
        for kind, topics in self.codex.chapters.items():
            widgets.tab(canvas, tab, tr(KIND_NAMES[kind]), kind is self.topic.kind)
            self._control(canvas, tab, partial(self._browse, topics[0]))
            tab = tab.move(tab.width + GRID, 0)
        widgets.keycap(canvas, canvas.key_name(Signal.NEXT), tab.midleft, "midleft", widest=8 * GRID)

    def _draw_list(self, canvas: Canvas, area: FRect) -> None:
        topics, scroll = self.codex.chapters[self.topic.kind], self._lists[self.topic.kind]
        shown = scroll.shown(int(area.height // PITCH), self._listed_in_view)
        scroll.draw_bar(canvas, area.move_to(height=len(shown) * PITCH - (PITCH - ROW_HEIGHT)))
        for count, index in enumerate(shown):
            topic, rect = topics[index], FRect(area.left, area.top + count * PITCH, area.width, ROW_HEIGHT)
            lit = topic == self.topic and self._focus is None
            drawing.draw_name(canvas, self.codex.listings[topic], rect, lit, tagged=True)
            if topic == self.topic and not lit:
                canvas.box(rect, drawing.GLOW, theme.ACCENT)
            self._control(canvas, rect, partial(self._browse, topic))

    def _draw_links(self, canvas: Canvas, area: FRect) -> None:
        shown = self._links.shown(int(area.height // PITCH), self._row_in_view)
        self._links.draw_bar(canvas, area.move_to(height=len(shown) * PITCH - (PITCH - ROW_HEIGHT)))
        pitch, last_heading = (area.width - HEADING_WIDTH + GRID / 2) / LINKS_ACROSS, ""
        for count, row in enumerate(shown):
            heading, links = self._rows[row]
            line = FRect(area.left, area.top + count * PITCH, area.width, ROW_HEIGHT)
            if heading != last_heading:
                canvas.text(heading, line.midleft, Size.SMALL, theme.MUTED, width=HEADING_WIDTH - GRID)
            last_heading = heading
            for column, link in enumerate(links):
                rect = line.move_to(left=line.left + HEADING_WIDTH + column * pitch, width=pitch - GRID / 2)
                drawing.draw_name(canvas, self.codex.listings[link.topic], rect, (row, column) == self._focus)
                self._control(canvas, rect, partial(self._follow, link.topic))
                if link.summary:
                    beside = line.move_to(left=rect.right + GRID, width=line.right - rect.right - GRID)
                    widgets.caption(canvas, link.summary, beside)


def _link_rows(sections: Sequence[Section]) -> list[LinkRow]:
    """A link with a summary has a row to itself."""
    rows = []
    for heading, links in sections:
        across = 1 if any(link.summary for link in links) else LINKS_ACROSS
        rows += [LinkRow(heading, links[at : at + across]) for at in range(0, len(links), across)]
    return rows
