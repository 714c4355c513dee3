"""The part of a ruleset that runs on content alone, and so is the same for both."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from game.content.abilities import FIXED_RULES, Ability, Target
from game.content.effects import Damage
from game.content.library import Content
from game.content.traits import Promotion, Status
from game.content.units import Profile
from game.level.grid import Tile, squares_apart
from game.level.objects import Spawn
from game.rules import builds, recruiting
from game.rules.abilities import items, props, reactions, statuses, targeting, tooltips, traps
from game.rules.abilities.modifiers import sum_of
from game.rules.model.events import Event, MeterSet, Stepped
from game.rules.model.options import MOVE, Effects, Expire, Harm, Option, Refusal, Ruling, offered, refused
from game.rules.model.units import Meter, Unit
from game.rules.model.view import View
from game.rules.refusals import why_unseen
from game.rules.ruleset import ActionButton, Attack, Bonuses, Ruleset, TileChoice
from game.terms import Side
from game.text import tr

SHOOT, MELEE = "shoot", "melee"
LONGEST_BLOW = 2


class ContentRules(Ruleset):
    def __init__(self, content: Content) -> None:
        self.content = content
        self.common_abilities = tuple(each for each in content.abilities.values() if each.given_to)
        self._fixed = frozenset(FIXED_RULES[self.name])
        self._bonuses: dict[object, Bonuses] = {}

    def recruit(self, spawns: Sequence[Spawn]) -> list[Unit]:
        return recruiting.recruit(self, spawns)

    def new_unit(self, name: str, side: Side, unit_type: str, tile: Tile) -> Unit:
        profile = self.content.units[unit_type][side]
        has = {
            "everyone": True,
            "player": side is Side.PLAYER,
            "melee": not profile.ranged,
            "ranged": profile.ranged,
        }
        common = (each.id for each in self.common_abilities if has[each.given_to or ""])
        profile = replace(
            profile, abilities=tuple(dict.fromkeys((*self._abilities_of(profile, side), *common)))
        )
        unit = Unit(name, side, profile, tile, profile.health, meters={Meter.RESERVE: profile.power})
        return builds.with_abilities(self, unit)

    def _abilities_of(self, profile: Profile, side: Side) -> tuple[str, ...]:
        """A weapon brings its ability with it, and the ability is of no use without one."""
        weapons = {SHOOT: profile.ranged, MELEE: profile.melee}
        listed = (*(name for name in weapons if name not in profile.abilities), *profile.abilities)
        return tuple(name for name in listed if weapons.get(name, True))

    def bonuses(self, unit: Unit) -> Bonuses:
        key = unit.statuses, unit.profile.traits, unit.profile.promotions
        return self._bonuses.get(key) or self._bonuses.setdefault(key, sum_of(self.content, unit))

    def promotions(self, unit: Unit) -> Mapping[str, Promotion]:
        held = unit.profile.promotions
        return {
            name: each for name, each in self.content.promotions.items() if name in held or _suits(each, unit)
        }

    def actions(self, view: View, unit: Unit, choice: TileChoice | None = None) -> list[Option]:
        options: list[Option] = []
        for ability in self.abilities(unit) if unit.active else ():
            if (name := ability.id) in self._fixed:
                options += offered(self.fixed_rulings(view, unit, ability, self._in_reach(view, unit, name)))
            elif unit.left(Meter.ACTIONS):
                options += targeting.options(self, view, unit, ability, choice)
        return options

    def _in_reach(self, view: View, unit: Unit, ability: str) -> Iterable[Unit]:
        """Leave out the enemies that a weapon plainly cannot reach, for speed."""
        if ability not in (SHOOT, MELEE) or not unit.left(Meter.ACTIONS):
            return ()
        (x, y), most = unit.tile, LONGEST_BLOW if ability == MELEE else self.sight_range(view.board, unit)
        return [
            other for other in view.foes_of(unit) if abs(other.tile[0] - x) <= most >= abs(other.tile[1] - y)
        ]

    def rulings_on(self, view: View, unit: Unit, other: Unit) -> list[Ruling]:
        aim = targeting.target_kind(unit, other)
        rulings: list[Ruling] = []
        for ability in self.abilities(unit):
            if ability.id in self._fixed:
                if ability.id in (SHOOT, MELEE) and aim is Target.ENEMY:
                    rulings += self.fixed_rulings(view, unit, ability, [other])
            elif ability.target is aim or (
                ability.target is Target.TILE and aim is Target.ENEMY and not ability.given_to
            ):
                rulings.append(targeting.ruling(self, view, unit, ability, other.tile, other))
        return rulings

    def _refusals_on(self, view: View, unit: Unit, other: Unit) -> list[Refusal]:
        """Give each reason once. Nobody wonders why a shove does not reach across the board."""
        if other.downed and other.side is not unit.side:
            return [Refusal(MOVE, tr("{unit} is downed, and is no target.", unit=other.name))]
        attacks, apart, found = self.attacks(unit), squares_apart(unit.tile, other.tile), dict[str, Refusal]()
        unseen = why_unseen(view.board, unit, self.sight_range(view.board, unit), other)
        for refusal in refused(self.rulings_on(view, unit, other)):
            ability = self.ability(unit, refusal.action)
            # The refusal of a blade says enough for the other blows.
            expected = ability.id in attacks and (ability.furthest > 1 or MELEE not in attacks)
            if ability.id in self._fixed:
                found.setdefault(refusal.reason, refusal)
            elif expected or not ability.hostile or apart <= ability.furthest:
                reason = self.why_unable(view, unit, ability) or unseen or refusal.reason
                found.setdefault(reason, Refusal(ability.id, reason))
        return list(found.values())

    def attacks(self, unit: Unit) -> Mapping[str, Attack]:
        found = {}
        for ability in self.abilities(unit):
            if ability.id == SHOOT and unit.profile.ranged:
                found[SHOOT] = Attack(ability, False, unit.profile.ranged.range)
            elif ability.id == MELEE:
                found[MELEE] = Attack(ability, True, LONGEST_BLOW)
            elif ability.has(Damage) and ability.target in (Target.ENEMY, Target.TILE, Target.SELF):
                reach = ability.area + (0 if ability.target is Target.SELF else ability.furthest)
                found[ability.id] = Attack(ability, reach <= 1, reach)
        return found

    def buttons(self, view: View, unit: Unit) -> list[ActionButton]:
        found = (
            self._fixed_button(view, unit, ability)
            if ability.id in self._fixed
            else tooltips.button(self, view, unit, ability)
            for ability in self.abilities(unit)
            if not ability.given_to or targeting.options(self, view, unit, ability, None)
        )
        return [button for button in found if button]

    @abstractmethod
    def _fixed_button(self, view: View, unit: Unit, ability: Ability) -> ActionButton | None:
        """Return None for a button that is shown only when it could be used."""

    def uses_power(self, unit: Unit) -> bool:
        return any(self.content.abilities[name].power for name in unit.abilities)

    def reactions(self, view: View, step: Stepped) -> list[Option]:
        return traps.on_step(self, view, step) + [
            option
            for watcher in view.foes_of(view.units[step.unit])
            if watcher.statuses
            for status in self.bonuses(watcher).traits
            if isinstance(status, Status)
            and status.reacts_with
            and (option := reactions.reaction(self, view, watcher, status, step))
        ]

    def settle(self, view: View) -> list[Event]:
        return list(items.upkeep(self, view))

    def start_turn(self, view: View) -> Effects:
        heights = (
            MeterSet(unit.name, Meter.HEIGHT, view.board.height(unit.tile))
            for unit in view.own
            if any(each.gains_by_descent for each in self.abilities(unit))
        )
        bursts = (Expire(prop.id) for prop in props.expiring(view))
        return *statuses.as_turn_starts(self, view), *bursts, *heights

    def end_turn(self, view: View) -> Effects:
        return *traps.on_turn_end(self, view), *statuses.as_turn_ends(view)

    def fall(self, unit: Unit, levels: int, /) -> Effects:
        more = self.bonuses(unit).fall
        return tuple(
            replace(each, amount=replace(each.amount, bonus=each.amount.bonus + more))
            if isinstance(each, Harm)
            else each
            for each in self._fall(unit, levels)
        )

    @abstractmethod
    def _fall(self, unit: Unit, levels: int, /) -> Effects: ...


def _suits(promotion: Promotion, unit: Unit) -> bool:
    own = set(unit.profile.abilities)
    changed = [name for change in promotion.changes for name in change.abilities]
    # The player knows an enemy type by its actions, so a veteran's are the same.
    if unit.side is Side.ENEMY and (promotion.abilities or changed) and not promotion.for_sides:
        return False
    return (
        unit.role in (promotion.for_roles or [unit.role])
        and unit.side in (promotion.for_sides or [unit.side])
        and not (promotion.for_abilities and own.isdisjoint(promotion.for_abilities))
        and not (changed and own.isdisjoint((*changed, *promotion.for_abilities)))
        and not (promotion.abilities and own.issuperset(promotion.abilities))
    )
