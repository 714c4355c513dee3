"""Follows the player through a lesson, and keeps the battle to its script."""

from collections.abc import Sequence

from msgspec import Struct

from game.analysis.march import March, marches_to, shut_prop
from game.campaign.tutorial.lesson import (
    EndTurn,
    GiveOrder,
    Lesson,
    PointAt,
    SelectUnit,
    Step,
    Tool,
    UseTool,
    WalkParty,
)
from game.level.grid import Tile
from game.rules.model.events import Checked
from game.rules.model.options import Option
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.text import tr


class Observation(Struct, frozen=True):
    """The state of the battle and the interface, taken when the battle waits for the player or is over."""

    view: View
    checks: Sequence[Checked] = ()
    """Every roll to pass or fail that they have seen."""
    selected: str | None = None
    cursor: Tile | None = None
    tools: frozenset[Tool] = frozenset()
    """The overlays that are shown."""
    rotation: int = 0


class Coach:
    """Only a step's own order gets past `objection`, so any change in the battle means that it was given."""

    def __init__(self, lesson: Lesson, rules: Ruleset, opening: Observation) -> None:
        self.lesson = lesson
        self._rules = rules
        self._step_starts: list[Observation] = []
        """What was observed at the start of each step so far."""
        self.wanted: Option | None = None
        """The order that this step asks for."""
        self.march: March | None = None
        """Or the party's walk."""
        self._begin(opening)

    @property
    def done(self) -> int:
        return len(self._step_starts) - 1

    @property
    def step(self) -> Step | None:
        """None once the lesson is finished."""
        return self.lesson.steps[self.done] if self.done < len(self.lesson.steps) else None

    @property
    def remark(self) -> str:
        """The lesson's comment, if it has one, on whether the last step's first roll passed."""
        if not self.done:
            return ""
        last, (before, after) = self.lesson.steps[self.done - 1], self._step_starts[-2:]
        rolls = after.checks[len(before.checks) :]
        return "" if not rolls else tr(last.passed if rolls[0].passed else last.failed)

    @property
    def actor(self) -> str | None:
        """The unit to have selected. For a spell that moves a friend, that is the friend."""
        if self.wanted:
            return self.wanted.mover or self.wanted.unit
        return self.step.unit if isinstance(self.step, SelectUnit | WalkParty) else None

    @property
    def tile(self) -> Tile | None:
        """Where the player must point."""
        if isinstance(self.step, SelectUnit | PointAt):
            unit = self._step_starts[-1].view.units.get(self.step.unit)
            return unit.tile if unit else None
        if isinstance(self.step, WalkParty):
            return self.step.door if self.march else None
        if not (isinstance(self.step, GiveOrder) and self.wanted):
            return None
        return self.wanted.tile if self.wanted.path or self.wanted.target or self.step.order.tile else None

    @property
    def stuck(self) -> bool:
        """Whether the step cannot be done, as when its map has been edited."""
        if self.step is None:
            return False
        lacking = not (isinstance(self.step, EndTurn | UseTool) or self.wanted or self.tile)
        return lacking or self._step_starts[-1].view.winner is not None

    def observe(self, observation: Observation) -> None:
        """Go on to the next step if this one is done, or back to one whose order has been undone."""
        for index, step in enumerate(self.lesson.steps[: self.done]):
            if isinstance(step, GiveOrder) and self._step_starts[index].view == observation.view:
                del self._step_starts[index:]
                return self._begin(observation)
        if self._is_met(observation):
            self._begin(observation)
        return None

    def objection(self, order: Option | None) -> str | None:
        """Say what to do in place of an order or, with None, of ending the turn."""
        step, wanted = self.step, self.wanted
        if step is None:
            return tr("That is the end of this lesson.")
        if order is None:
            early = tr(self._rules.wording.turn.too_early, task=tr(step.task))
            return None if isinstance(step, EndTurn) else early
        if wanted is None or _without_path(order) != _without_path(wanted):
            return tr("Not just now. {task}", task=tr(step.task))
        return None if order.path == wanted.path else tr("Cancel the waypoints, and take the direct way.")

    def objection_on_the_march(self, left: Sequence[Option | None]) -> str | None:
        """Say what to do in place of a march that has these orders left."""
        if self.march is None:
            return self.objection(left[0])
        return None if self.march.orders[-len(left) :] == tuple(left) else self.objection(self.march.given[0])

    def is_halted(self, view: View) -> bool:
        """Say whether the party has stopped part of the way through the walk that this step asks for."""
        return self.march is not None and view != self._step_starts[-1].view

    def enemy_order(self, view: View) -> Option | None:
        """Return the first of the enemy's orders that can still be given, or None to end its turn."""
        orders = self.step.enemy if isinstance(self.step, EndTurn) else ()
        return next(filter(None, (order.among(self._rules, view) for order in orders)), None)

    def _begin(self, observation: Observation) -> None:
        self._step_starts.append(observation)
        self.wanted = (
            self.step.order.among(self._rules, observation.view) if isinstance(self.step, GiveOrder) else None
        )
        self.march = self._plan(self.step, observation.view) if isinstance(self.step, WalkParty) else None

    def _plan(self, step: WalkParty, view: View) -> March | None:
        """Return what a click on the door orders, if that opens it before a new round can bring an event."""
        unit = view.units.get(step.unit)
        marches = unit and marches_to(self._rules, view, unit, step.door)
        return marches[0] if marches and marches[0].opener and not marches[0].rounds else None

    def _is_met(self, observation: Observation) -> bool:
        opening = self._step_starts[-1]
        match self.step:
            case GiveOrder() | EndTurn():
                return observation.view != opening.view
            case WalkParty(door=door):
                return self.march is not None and not shut_prop(observation.view, door)
            case SelectUnit(unit=unit):
                return observation.selected == unit
            case PointAt():
                return observation.cursor is not None and observation.cursor == self.tile
            case UseTool(tool=Tool.CAMERA):
                return observation.rotation != opening.rotation
            case UseTool(tool=tool):
                return tool in observation.tools
        return False


def _without_path(order: Option) -> tuple[object, ...]:
    return order.unit, order.action, order.tile, order.target
