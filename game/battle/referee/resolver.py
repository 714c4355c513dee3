"""Turns effects into events: rolls their dice, and settles them by the whole truth."""

from msgspec.structs import replace

from game.ai.difficulty import Difficulty
from game.battle.handicap import handicapped
from game.battle.referee import exploration, fog
from game.battle.referee.apply import apply
from game.battle.referee.dice import Dice, pick
from game.battle.referee.state import State
from game.content.dice import Amount
from game.level.grid import Tile
from game.rules.abilities.effects import expand
from game.rules.abilities.items import on_carrying
from game.rules.abilities.spawning import nearest_free
from game.rules.abilities.statuses import at_no_health
from game.rules.model import events as ev
from game.rules.model.chance import Purpose
from game.rules.model.options import (
    Attempt,
    Deferred,
    Effects,
    Expire,
    Harm,
    Loot,
    Mend,
    Refill,
    Spread,
    Walk,
)
from game.rules.model.units import PRONE, Unit
from game.rules.ruleset import Ruleset
from game.terms import Side

_MOVES_SOMETHING = ev.Stepped | ev.Spawned | ev.TerrainChanged | ev.PropPlaced | ev.PropMoved | ev.Downed
_CHANGES_SIGHT = _MOVES_SOMETHING | ev.Died | ev.Surveyed | ev.StatusSet | ev.TurnBegan | ev.PropRemoved


class Resolver:
    def __init__(self, rules: Ruleset, dice: Dice, difficulty: Difficulty, state: State) -> None:
        self.rules, self.dice, self.difficulty, self.state = rules, dice, difficulty, state
        self.events: list[ev.Event] = []
        self._sight_held = False
        self._doors_opened: list[Tile] = []
        """Since sleepers were last woken."""

    def _resolve(self, effects: Effects) -> None:
        for effect in effects:
            if isinstance(effect, ev.UnitFact | Walk | Attempt | Harm | Mend | Loot):
                if unit := self.state.units.get(effect.unit):
                    self._befall(unit, effect)
            elif isinstance(effect, Deferred):
                self._expand(effect)
            elif isinstance(effect, Refill):
                total = self._roll(effect.amount, Purpose.POWER, effect.side, None)
                self._resolve(tuple(ev.MeterSet(name, effect.meter, total) for name in effect.units))
            elif isinstance(effect, ev.Spawned):
                self._record(replace(effect, unit=handicapped(effect.unit, self.difficulty)))
            else:
                self._record(effect)

    def _expand(self, effect: Deferred) -> None:
        truth = exploration.in_play(self.state) if isinstance(effect, Spread) else self.state.truth()
        results = expand(self.rules, truth, effect)
        if isinstance(effect, Spread | Expire) or not results:
            self._resolve(results)
            return
        # Sight is worked out afterwards, so that whoever sees a unit go over an edge learns how it lands.
        held, self._sight_held, first = self._sight_held, True, len(self.events)
        self._resolve(results)
        self._sight_held = held
        if any(isinstance(event, _CHANGES_SIGHT) for event in self.events[first:]):
            self._update_sight()

    def _befall(self, unit: Unit, effect: Walk | Attempt | Harm | Mend | Loot | ev.Event) -> None:
        match effect:
            case Walk():
                self._walk(effect)
            case Attempt():
                if effect.against is None or effect.against in self.state.units:
                    face = self.dice.roll(effect.check.sides)
                    self._record(checked := ev.Checked(unit.name, effect.check, face, effect.against))
                    self._resolve(effect.success if checked.passed else effect.failure)
            case Harm() if unit.downed:
                pass
            case Harm():
                damage = self._roll(effect.amount, Purpose.DAMAGE, unit.side, unit.name)
                self._record(ev.Hurt(unit.name, damage, effect.critical, effect.status))
                if damage >= unit.health:
                    self._resolve((*at_no_health(self.rules, self.state.truth(), unit), *effect.on_kill))
            case Mend():
                healing = self._roll(effect.amount, Purpose.HEALING, unit.side, unit.name)
                self._record(ev.Healed(unit.name, min(healing, unit.profile.health - unit.health)))
            case Loot():
                gold = self._roll(effect.gold, Purpose.GOLD, unit.side, unit.name) if effect.gold else 0
                self._record(found := ev.Found(unit.name, gold, pick(self.dice, effect.items or ("",))))
                self._resolve(on_carrying(self.rules, unit, found.item) if found.item else ())
            case _:
                self._record(effect)

    def _walk(self, walk: Walk) -> None:
        trodden = [self.state.units[walk.unit].tile]
        for tile in walk.path:
            unit = self.state.units[walk.unit]
            gait = self.rules.gait(self.state.board, unit, unit.tile, tile)
            self._record(step := ev.Stepped(unit.name, unit.tile, tile, gait))
            if not self._react(unit, step):
                self._step_off_friends(walk.unit, trodden)
                return
            trodden.append(tile)

    def _react(self, walker: Unit, step: ev.Stepped) -> bool:
        """Settle the traps and the reactions that a step sets off, and say whether the walk goes on."""
        first = len(self.events)
        for reaction in self.rules.reactions(self.state.truth(), step):
            if reaction.unit in self.state.units:
                self._resolve(reaction.effects)
            now = self.state.units.get(walker.name)
            # The rest were ruled on as things then stood. One who has only been halted is still there.
            moved = any(isinstance(event, _MOVES_SOMETHING) for event in self.events[first:])
            if now is None or moved or PRONE in now.statuses - walker.statuses:
                return False
        return not any(isinstance(event, ev.Halted) for event in self.events[first:])

    def _step_off_friends(self, name: str, trodden: list[Tile]) -> None:
        """A walk that is stopped while it passes through a friend ends on the last free tile of its path."""
        unit, board = self.state.units.get(name), self.state.board
        others = {other.tile for other in self.state.units.values() if other is not unit}
        if unit is None or unit.tile not in others:
            return
        free = (tile for tile in reversed(trodden) if tile not in others and board.standable(tile))
        if tile := next(free, None) or nearest_free(board, unit.tile, others):
            self._record(ev.Stepped(name, unit.tile, tile, ev.Gait.PUSHED))

    def _roll(self, amount: Amount, purpose: Purpose, side: Side, unit: str | None) -> int:
        faces = tuple(self.dice.roll(amount.sides) for _ in range(amount.dice))
        total = amount.total(sum(faces))
        if faces:
            self._record(ev.Rolled(side, unit, purpose, amount.sides, faces, total))
        return total

    def _record(self, event: ev.Event) -> None:
        self._explore(exploration.before(self.state, event))
        door = self.state.props[event.prop] if isinstance(event, ev.PropRemoved) else None
        self.state = apply(self.state, event)
        self.events.append(event)
        if door and door.opaque and door.tile not in self.state.hidden_from(Side.PLAYER):
            self._doors_opened.append(door.tile)
            self._explore(exploration.behind(self.state, door.tile))
        if isinstance(event, _CHANGES_SIGHT):
            self._update_sight()

    def _explore(self, found: ev.Explored | None) -> None:
        if found:
            self._record(found)

    def _update_sight(self) -> None:
        if self._sight_held:
            return
        self._explore(exploration.in_sight(self.rules, self.state))
        for side in Side:
            for sighting in list(fog.sightings(self.rules, self.state, side)):
                self._record(sighting)
