"""The road: the map, and what is known of the stop in focus."""

from pygame import FRect

from game.campaign.expedition.battles import foes_at, pursuers, veteran_traits
from game.campaign.expedition.road_board import Place, is_shown
from game.campaign.expedition.state import BattleStop
from game.campaign.expedition.tables.regions import region_of
from game.input.intents import Intent, Select, Signal
from game.text import comma_list, tr, tr_name, trn
from game.ui.screen import Screen, Transition
from game.ui.screens.camp import texts as camp_texts
from game.ui.screens.camp.widgets import BUTTON_HEIGHT, HEADER, LEAVING, direction, draw_header
from game.ui.screens.expedition import texts
from game.ui.screens.expedition.flow import ExpeditionFlow
from game.ui.screens.expedition.roadmap import RoadMap
from game.ui.screens.expedition.wayside import sign_lines, visit_lines
from game.ui.screens.messages import question
from game.ui.sound import Effect
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Heading, Note, Row, draw_rows
from game.ui.toolkit.menu import Button
from game.ui.toolkit.theme import GRID, MARGIN

PANEL_HEIGHT = 16 * GRID
SHARES = (1.0, 0.88, 0.78)
TAB_SIZE = (20 * GRID, 4 * GRID)
PANEL_WIDTH = 156 * GRID
BUTTON_WIDTH = 21 * GRID


class RoadScreen:
    def __init__(self, flow: ExpeditionFlow, back: Screen) -> None:
        self._flow, self._back = flow, back
        self._state = state = flow.state
        self._maps: dict[int, RoadMap] = {}
        self._places = {
            Select(f"{leg} {lane}"): (leg, lane)
            for leg, stops in enumerate(state.road)
            for lane in range(len(stops))
        }
        self._tabs = {Select(f"stretch {stretch}"): stretch for stretch in range(len(state.regions))}
        self._open = [] if state.over else [(state.leg, lane) for lane in state.lanes_open(state.leg)]
        self.focus: Place = self._way_into(state.stretch)

    @property
    def _stretch(self) -> int:
        return self._state.road[self.focus[0]][0].stretch

    @property
    def _map(self) -> RoadMap:
        """That of the stretch in focus."""
        if self._stretch not in self._maps:
            self._maps[self._stretch] = RoadMap(self._flow.context.sheets, self._state, self._stretch)
        return self._maps[self._stretch]

    def _way_into(self, stretch: int) -> Place:
        state, leg = self._state, self._state.legs_of(stretch)[0]
        if self._open and stretch == state.stretch:
            return self._open[0]
        return leg, state.history[leg].lane if leg < state.leg else 0

    def handle(self, intent: Intent) -> Transition:
        if intent in LEAVING or intent is Signal.MENU:
            return self._back
        if intent is Signal.CONFIRM:
            return self._march()
        before, road = self.focus, self._state.road
        right, down = direction(intent)
        if isinstance(intent, Select) and intent in self._tabs:
            self.focus = self._way_into(self._tabs[intent])
        elif isinstance(intent, Select):
            self.focus = self._places.get(intent, before)
        elif intent in (Signal.NEXT, Signal.PREVIOUS) and self._open:
            index = self._open.index(before) + down if before in self._open else 0
            self.focus = self._open[index % len(self._open)]
        else:
            leg = min(max(before[0] + right, 0), len(road) - 1)
            self.focus = (leg, min(max(before[1] + down, 0), len(road[leg]) - 1))
        if self.focus != before:
            self._flow.context.sound.play(Effect.SELECT)
        return None

    def _march(self) -> Transition:
        state, context = self._state, self._flow.context
        if self.focus not in self._open:
            context.sound.play(Effect.REFUSE)
            return None
        march = Button(tr("March anyway"), lambda: self._flow.march(self.focus[1]))
        if due := camp_texts.due_for_promotion(state):
            text = tr(
                "A promotion has yet to be chosen for {names}. It will keep until the next camp.",
                names=due,
            )
            asking = question(context, self, tr("March unpromoted?"), text, march, back=self._back)
            # Its button leads to the camp, where promotions are chosen, but Cancel only closes it.
            asking.back = lambda: self
            return asking
        return march.press()

    def update(self, seconds: float) -> Transition:
        return None

    idle = update

    def draw(self, canvas: Canvas) -> None:
        state, area = self._state, canvas.area
        panel = FRect(0, 0, min(PANEL_WIDTH, area.width - 2 * MARGIN), PANEL_HEIGHT)
        panel.midbottom = (area.centerx, area.bottom - MARGIN)
        room = FRect(0, HEADER, area.width, panel.top - HEADER)
        self._map.draw(canvas, room, self.focus, {place: intent for intent, place in self._places.items()})
        detail = tr("The way that the party took") if state.over else texts.progress(state)
        draw_header(
            canvas, state, tr("The road"), detail + camp_texts.DOT + tr("Seed {seed}", seed=str(state.seed))
        )
        for intent, stretch in self._tabs.items():
            # They climb, as the road does.
            tab = FRect(
                (MARGIN, HEADER + GRID + (len(self._tabs) - 1 - stretch) * (TAB_SIZE[1] + 4)), TAB_SIZE
            )
            widgets.tab(canvas, tab, texts.stretch_title(state, stretch), stretch == self._stretch)
            canvas.hotspot(tab, intent)
        canvas.panel(panel, theme.SOLID_PANEL)
        inner = panel.inflate(-2 * MARGIN, -3 * GRID)
        columns = self._columns()
        pitch = (inner.width - BUTTON_WIDTH) / len(columns)
        for index, rows in enumerate(columns):
            _draw_column(canvas, rows, inner.move_to(left=inner.left + index * pitch, width=pitch - 2 * GRID))
        button = FRect(0, 0, BUTTON_WIDTH, BUTTON_HEIGHT).move_to(topright=inner.topright)
        if self._open:
            usable = self.focus in self._open
            widgets.button(canvas, button, tr("March"), Signal.CONFIRM, "exit", primary=usable, usable=usable)
        widgets.button(canvas, button.move_to(bottom=inner.bottom), tr("Back"), Signal.BACK, "cross")

    def _columns(self) -> list[list[Row]]:
        state, (leg, lane) = self._state, self.focus
        stop = state.road[leg][lane]
        if state.is_shut(stop):
            advice = tr("Scout this stretch from a landmark or a lookout, to find an easier and richer way.")
            return [[Heading(tr("A hidden way"), icon="key"), Note(advice)]]
        if not is_shown(state, self.focus):
            advice = tr(
                "The party knows only its next step. Scout from a landmark or a lookout to see further."
            )
            return [[Heading(tr("Unknown country"), icon="help"), Note(advice)]]
        if not isinstance(stop, BattleStop):
            been = leg < state.leg and state.history[leg].lane == lane
            lines = visit_lines(state, leg) if been else sign_lines(state, stop)
            return [[Heading(stop.place, colour=theme.ACCENT), *(Note(text, icon) for icon, text in lines)]]
        icon, objective = texts.objective(state, stop)
        place: list[Row] = [
            Heading(stop.place, colour=theme.ACCENT),
            Note(texts.ground(stop), "height"),
        ]
        place.append(Note(objective, icon, theme.TEXT))
        if leg < state.leg and state.history[leg].lane == lane:
            return [place, *self._story(leg)]
        if self.focus not in self._open:
            place.append(
                Note(
                    tr("Further on.") if self.focus in self._map.ahead else tr("Off the party's road."),
                    "exit",
                )
            )
        columns = [place, self._danger(stop), self._reward(stop)]
        if item := state.ruleset.content.items.get(stop.item):
            columns.append(
                [
                    Heading(tr(item.title), icon=item.icon, colour=theme.GOOD),
                    Note(texts.item_hint(state, item)),
                ]
            )
        return columns

    def _danger(self, stop: BattleStop) -> list[Row]:
        foes = foes_at(self._state, stop)
        rows: list[Row] = [Heading(texts.danger(stop, foes), icon="skull", colour=theme.BAD)]
        if region := region_of(self._state, stop.stretch):
            rows.append(Note(tr(region.enemy(self._state.rules).title), colour=theme.TEXT))
        veterans = trn(
            "{count} veteran, with a promotion and more health.",
            "{count} veterans, with a promotion and more health.",
            stop.veterans,
        )
        known = self._state.ruleset.content.traits
        if traits := [tr(known[name].title) for name in veteran_traits(self._state)]:
            veterans = trn(
                "{count} veteran ({traits}), with a promotion and more health.",
                "{count} veterans ({traits}), with a promotion and more health.",
                stop.veterans,
                traits=comma_list(traits),
            )
        rows.append(Note(veterans if stop.veterans else tr("None is a veteran.")))
        if chasing := pursuers(self._state, stop):
            rows.append(
                Note(
                    trn(
                        "{count} followed from battles that were not won.",
                        "{count} followed from battles that were not won.",
                        chasing,
                    )
                )
            )
        return rows

    def _reward(self, stop: BattleStop) -> list[Row]:
        if not stop.onward:
            return [Heading(tr("The beacon"), icon="flag"), Note(tr("Win here, and the expedition is won."))]
        heading = Heading(
            trn("Win {count} supply", "Win {count} supplies", stop.supplies),
            icon=camp_texts.SUPPLIES_ICON,
            colour=theme.ACCENT,
        )
        return [heading, *(Note(text, icon, theme.GOOD) for icon, text in texts.rewards(self._state, stop))]

    def _story(self, leg: int) -> list[list[Row]]:
        result = self._state.history[leg].battle
        assert result is not None
        fallen = [each.name for each in self._state.members if each.death and each.death.leg == leg]
        slain = trn("{count} enemy fell.", "{count} enemies fell.", result.kills)
        return [
            [Heading(tr(camp_texts.OUTCOMES[result.outcome].in_round, round=result.rounds)), Note(slain)],
            [
                Heading(tr("The fallen"), icon="skull"),
                Note(comma_list(map(tr_name, fallen)) or tr("Nobody."), most_lines=3),
            ],
        ]


def _draw_column(canvas: Canvas, rows: list[Row], rect: FRect) -> None:
    """Draw it smaller if it would not fit."""
    for share in SHARES:
        smaller = canvas.shrunk(share)
        if sum(row.height(smaller, rect.width / share) for row in rows) * share <= rect.height:
            break
    draw_rows(smaller, rows, FRect(*(side / share for side in rect)))
