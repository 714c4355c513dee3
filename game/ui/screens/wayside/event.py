"""An event: the place, what is happening, and the party's choices, and then what came of the one taken."""

from collections.abc import Callable

from game.campaign.expedition.meeting import Kind, Meeting
from game.campaign.expedition.state import Expedition
from game.campaign.expedition.wayside import events
from game.campaign.expedition.wayside.participants import stranger_in
from game.campaign.expedition.wayside.sites import site_of
from game.campaign.party.members import unit_of
from game.input.intents import Choose, Intent, Signal, Slot
from game.text import tr
from game.ui.screen import Screen, Transition
from game.ui.screens.camp.controller import RunController
from game.ui.screens.camp.fireside import Fireside
from game.ui.screens.camp.widgets import BUTTON_HEIGHT, LEAVING, direction, draw_choice, draw_header
from game.ui.screens.wayside import texts
from game.ui.screens.wayside.picture import Roadside
from game.ui.screens.wayside.rows import (
    INNER_WIDTH,
    ChoiceRow,
    Consequences,
    Passage,
    Portrait,
    draw_panel,
    draw_party,
    with_room,
)
from game.ui.sound import Effect
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Divider, Heading, Note, Row, draw_rows
from game.ui.toolkit.theme import GRID
from game.ui.toolkit.widgets import percent


class EventScreen:
    def __init__(self, controller: RunController[Expedition], done: Callable[[], Screen]) -> None:
        self._controller, self._done = controller, done
        run, context = controller.state, controller.context
        assert run.meeting is not None
        self._meeting: Meeting = run.meeting
        self._event = event = run.ruleset.content.road_events[run.meeting.id]
        self._stranger = stranger_in(run, event)
        self._picture: Roadside | Fireside
        if stop := run.here:
            site = site_of(stop.biome, stop.seed, event.scene, event.pieces)
            self._picture = Roadside(context, run, site, self._meeting.cast, self._stranger)
        else:
            self._picture = Fireside(context, run, controller.campsite())
        self._stop = stop
        self._options = [] if self._meeting.choice else events.options(run)
        self.focus: int | None = None
        """None at first, so that the press which left the last screen cannot choose as well."""

    @property
    def _place(self) -> str:
        return self._stop.place if self._stop else tr("At the fire")

    def handle(self, intent: Intent) -> Transition:
        if intent is Signal.MENU or intent in LEAVING:
            return self._controller.menu(self)
        if not self._options:
            return self._done() if intent is Signal.CONFIRM else None
        before, count, down = self.focus, len(self._options), direction(intent)[1]
        if isinstance(intent, Choose | Slot) and intent.index < count:
            self.focus = intent.index
            if isinstance(intent, Choose) and intent.turn:
                self._choose(self._options[intent.index])
        elif intent is Signal.CONFIRM and before is not None:
            self._choose(self._options[before])
        elif down or intent is Signal.CONFIRM:
            self.focus = (min(down, 0) if before is None else before + down) % count
        return None

    def _choose(self, option: events.Option) -> None:
        sound = self._controller.context.sound
        if option.bar:
            sound.play(Effect.REFUSE)
            return
        self._controller.become(run := events.choose(self._controller.state, option.id))
        assert run.meeting is not None
        self._meeting, self._options, self.focus = run.meeting, [], None
        self._picture.gather(run)
        sound.play(Effect.DICE if option.failure else Effect.CLICK)

    def update(self, seconds: float) -> Transition:
        self._picture.advance(seconds)
        return None

    idle = update

    def draw(self, canvas: Canvas) -> None:
        run, (canvas, across) = self._controller.state, with_room(canvas)
        fit = None if self.focus is None else self._options[self.focus].fit
        place = fit.member if fit else self._meeting.who
        selected = None if place is None else run.members[place].name
        self._picture.draw(canvas, across, selected)
        draw_header(canvas, run, tr(self._event.title), self._place)
        draw_party(canvas, run, selected)
        if self._options:
            self._draw_choices(canvas)
        else:
            rows = self._outcome()
            canvas, inner = draw_panel(canvas, _height(canvas, rows) + BUTTON_HEIGHT + 1.5 * GRID)
            draw_rows(canvas, rows, inner)
            button = inner.move_to(top=inner.bottom - BUTTON_HEIGHT, height=BUTTON_HEIGHT)
            draw_choice(canvas, button, tr("Go on"), "exit", Signal.CONFIRM, True)

    def _draw_choices(self, canvas: Canvas) -> None:
        rows = [self._opening(), *(self._choice(index) for index in range(len(self._options)))]
        notes = [self._notes(option) for option in self._options]
        # The scale allows for the longest notes, so that nothing moves under the pointer.
        longest = max(_height(canvas, each) for each in notes)
        shown = [] if self.focus is None else notes[self.focus]
        canvas, inner = draw_panel(canvas, _height(canvas, rows + shown), longest - _height(canvas, shown))
        draw_rows(canvas, rows + shown, inner)

    def _opening(self) -> Row:
        run, cast = self._controller.state, self._meeting.cast
        portraits = [Portrait(self._stranger)] if self._stranger else []
        return Passage(texts.told(run, self._event.text, cast), [*portraits, *map(self._portrait, cast)][:2])

    def _portrait(self, place: int) -> Portrait:
        run = self._controller.state
        member = run.members[place]
        return Portrait(unit_of(run, member).profile, member.name, member.death is not None)

    def _choice(self, index: int) -> Row:
        run, option = self._controller.state, self._options[index]
        who = option.fit.member if option.fit else None
        outcomes = ((option.success, option.chance), (option.failure, 100 - option.chance))
        rows: list[Row] = [
            Consequences(
                texts.consequences(ledger.expedition, ledger.changes),
                percent(chance / 100) * bool(option.failure),
            )
            for ledger, chance in outcomes
            if ledger
        ]
        return ChoiceRow(
            texts.told(run, option.choice.label, self._meeting.cast, who),
            texts.merit_of(run, option),
            None if who is None else self._portrait(who).look,
            rows or [Note(texts.refusal(run, option))],
            Choose(index),
            index == self.focus,
            not option.bar,
        )

    def _notes(self, option: events.Option) -> list[Row]:
        run = self._controller.state
        changes = [change for each in (option.success, option.failure) if each for change in each.changes]
        notes: list[Row] = [Note(line.text, line.icon) for line in texts.glossary(run, changes)]
        advice = "" if option.bar else texts.advice(run, option)
        return [*notes, Note(advice, "help")] if advice else notes

    def _outcome(self) -> list[Row]:
        run, meeting = self._controller.state, self._meeting
        choice = self._event.choices[meeting.choice]
        joined = [change.member for change in meeting.changes if change.kind is Kind.RECRUIT]
        portraits = [self._portrait(place) for place in (meeting.who, *joined) if place is not None]
        label = texts.told(run, choice.label, meeting.cast, meeting.who)
        text = texts.told(
            run, choice.failed_text if meeting.failed else choice.text, meeting.cast, meeting.who
        )
        icon, colour = ("cross", theme.BAD) if meeting.failed else ("check", theme.ACCENT)
        lines = texts.consequences(run, meeting.changes)
        return [
            self._opening(),
            Divider(),
            Heading(label, icon=icon, colour=colour),
            Passage(text, portraits),
            *(Note(line.text, line.icon, line.colour, theme.Size.BODY) for line in lines),
            *(Note(line.text) for line in texts.glossary(run, meeting.changes)),
        ]


def _height(canvas: Canvas, rows: list[Row]) -> float:
    return sum(row.height(canvas, INNER_WIDTH) for row in rows)
