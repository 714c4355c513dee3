"""Every attack that an enemy could make on a unit, wherever the unit stood.

Range, sight and pushes are worked out in arrays. The attacks that remain are sorted into kinds, by all that
the rules could tell apart, and the rules are asked about one example of each kind.
"""

from collections.abc import Callable, Hashable, Iterator
from itertools import takewhile
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.analysis.threat import attack_odds
from game.analysis.threat.attack_odds import AttackOdds
from game.analysis.threat.ground import STOPS, Ints, away, ground_of
from game.analysis.threat.sight_lines import Cells, seen_from
from game.analysis.threat.stances import Stance
from game.content.abilities import HIGH, MOST_LEVELS, Ability, Condition, Roll, Target
from game.content.effects import Damage, PlaceProp, Pull, Push, StepBack
from game.content.traits import Stat
from game.level.grid import Tile
from game.rules.abilities import props, rolling
from game.rules.abilities.modifiers import Use
from game.rules.abilities.pushes import against_footing
from game.rules.abilities.targeting import why_not_now
from game.rules.abilities.terrain import AREA_LEVELS
from game.rules.model.events import PropHurt, PropMoved
from game.rules.model.options import ApplyToProp, Harm, Option
from game.rules.model.props import Prop
from game.rules.model.units import Meter, Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset

SCATTER = 40503


class Hits(NamedTuple):
    """Some attacks: the cell that each lands on, and which of a few blows it is."""

    cells: Cells
    which: Ints
    odds: list[AttackOdds | None]


class _Aims(NamedTuple):
    """Pairs of where an attack is made from, and where it is aimed."""

    origins: Cells
    cells: Cells

    def only(self, wanted: NDArray[np.bool_] | Ints) -> "_Aims":
        return _Aims(self.origins[wanted], self.cells[wanted])


class Attacks:
    """The attacks on one unit. What is learnt of one enemy serves for all of its kind."""

    def __init__(self, rules: Ruleset, view: View, unit: Unit, free: NDArray[np.bool_]) -> None:
        self._rules, self._view, self._unit, self._free = rules, view, unit, free.ravel()
        self._ground = ground_of(view.board, rules)
        self._known: dict[Hashable, dict[Hashable, AttackOdds | None]] = {}
        self._by_props: dict[Hashable, tuple[Tile | None, Hits]] = {}
        self._faces = Condition.OTHER_IN_FRONT in _conditions(rules, unit)

    def from_stance(self, opening: View, stance: Stance) -> Iterator[Hits]:
        rules, foe, weapons = self._rules, stance.foe, self._rules.attacks(stance.foe)
        alone = replace(opening, units={foe.name: foe})
        abilities = [
            each
            for each in rules.abilities(foe)
            if (each.id in weapons or self._is_harmful(each)) and why_not_now(rules, alone, foe, each) is None
        ]
        if not abilities:
            return
        board = self._view.board
        by_level = {rules.level(board, tile): tile for tile in stance.tiles}
        sight = np.zeros(MOST_LEVELS + 1, np.intp)
        for level, tile in by_level.items():
            sight[level] = rules.sight_range(board, replace(foe, tile=tile))

        def furthest(ability: Ability) -> int:
            if ability.effects:
                return ability.reach(max(by_level)) + (ability.reach(max(by_level)) == 1)
            return weapons[ability.id].reach or int(sight.max())

        radius = min(max(map(furthest, abilities)), int(sight.max()))
        posts = np.array([y * board.columns + x for x, y in stance.tiles])
        viewers, cells = seen_from(board, tuple(stance.tiles), radius)
        seen = _Aims(posts[viewers], cells)
        dx, dy = self._offsets(*seen)
        distances = dx * dx + dy * dy
        distances[distances > (sight**2)[self._ground.levels[seen.origins]]] = 1 << 20
        for ability in abilities:
            near = seen.only(distances <= min(furthest(ability), radius) ** 2)
            if not ability.effects:
                yield self._with_weapon(foe, ability, weapons[ability.id].melee, near)
            elif ability.target is Target.PROP:
                yield from self._with_props(foe, ability, near)
            else:
                aims = _Aims(posts, posts) if ability.target is Target.SELF else near
                yield from self._with_effects(foe, ability, aims)

    def _is_harmful(self, ability: Ability) -> bool:
        aimed = ability.target not in (Target.FRIEND, Target.DOWNED) and ability.affects != "friends"
        return aimed and (ability.has(Damage | Push | Pull) or bool(self._bursts_at_once(ability)))

    def _bursts_at_once(self, ability: Ability) -> list[Ability]:
        content = self._rules.content
        placed = (content.props[each.prop] for each in ability.effects if isinstance(each, PlaceProp))
        return [content.abilities[kind.bursts] for kind in placed if kind.bursts and kind.rounds == 0]

    def _offsets(self, origins: Cells, cells: Cells) -> tuple[Ints, Ints]:
        """Return the way from each cell to its origin."""
        x, y = self._ground.x, self._ground.y
        return x[origins] - x[cells], y[origins] - y[cells]

    def _with_weapon(self, foe: Unit, ability: Ability, melee: bool, aims: _Aims) -> Hits:
        aims = aims.only(self._free[aims.cells] & (aims.origins != aims.cells))
        dx, dy = self._offsets(*aims)
        if melee:
            # A spear goes further along an axis than off it.
            apart = np.maximum(abs(dx), abs(dy))
            features = [np.where((apart > 1) & (dx * dy != 0), 0, apart)]
        else:
            features = [self._ground.cover_against(aims.cells, dx, dy)]

        def rule(view: View, user: Unit, victim: Unit, _: int) -> AttackOdds | None:
            return attack_odds.weapon_odds(self._rules, view, user, ability, victim)

        return self._sorted(foe, ability, aims, features, rule)

    def _legal(self, foe: Unit, ability: Ability, aims: _Aims) -> _Aims:
        """Keep the aims that an ability reaches, and that meet its conditions."""
        if ability.target is not Target.SELF:
            dx, dy = self._offsets(*aims)
            above = self._ground.levels[aims.origins] - self._ground.levels[aims.cells]
            reach = ability.range + ability.range_per_level * above.clip(0)
            aims = aims.only(dx * dx + dy * dy <= reach * reach + (reach == 1))
        if ability.levels is None and not ability.requires:
            return aims

        def rule(view: View, user: Unit, other: Unit, _: int) -> AttackOdds | None:
            apart = abs(self._rules.levels_above(view.board, user.tile, other.tile))
            beyond = apart - Use(self._rules, view, ability.id, user, other).total(Stat.LEVELS)
            reaches = ability.levels is None or beyond <= ability.levels
            legal = reaches and attack_odds.meets_conditions(self._rules, view, user, ability, other)
            return AttackOdds(ability.id, 1, 0, 0, ()) if legal else None

        found = self._sorted(foe, ability, aims, [], rule)
        return aims.only(np.array([each is not None for each in found.odds], np.bool_)[found.which])

    def _with_effects(self, foe: Unit, ability: Ability, aims: _Aims) -> Iterator[Hits]:
        aims = self._legal(foe, ability, aims)
        for burst in self._bursts_at_once(ability):
            centres = self._spread(_Aims(aims.cells, aims.cells), ability.area)[0].cells
            yield self._burst(burst, ability.id, foe, np.unique(centres))
        if not ability.has(Damage | Push | Pull):
            return
        if not ability.area or ability.target is Target.ENEMY:
            yield self._landing(foe, ability, aims, aims.cells if ability.area else aims.origins)
            return
        if ability.roll is not Roll.ATTACK:
            # With no roll to hit, only the level that it is used from matters.
            alike = aims.cells * (MOST_LEVELS + 1) + self._ground.levels[aims.origins]
            spare = self._ground.heights.size * (MOST_LEVELS + 1)
            # Two tiles are kept where there are two, since the victim may stand on one.
            order = np.arange(len(alike))
            first, last = np.full(spare, len(alike)), np.full(spare, -1)
            np.minimum.at(first, alike, order)
            np.maximum.at(last, alike, order)
            aims = aims.only((first[alike] == order) | (last[alike] == order))
        yield self._landing(foe, ability, *self._spread(aims, ability.area))

    def _spread(self, aims: _Aims, area: int) -> tuple[_Aims, Cells]:
        """Return an aim at each cell in the area of each of some aims, and the centre of that area."""
        ground, board = self._ground, self._view.board
        down, right = np.mgrid[-area : area + 1, -area : area + 1].reshape(2, 1, -1)
        x, y = ground.x[aims.cells, None] + right, ground.y[aims.cells, None] + down
        inside = (x >= 0) & (x < board.columns) & (y >= 0) & (y < board.rows)
        cells = (y * board.columns + x) * inside
        inside &= abs(ground.levels[cells] - ground.levels[aims.cells, None]) <= AREA_LEVELS
        whose = inside.nonzero()[0]
        return _Aims(aims.origins[whose], cells[inside]), aims.cells[whose]

    def _landing(self, user: Unit, ability: Ability, aims: _Aims, sources: Cells) -> Hits:
        """Return what an ability's effects do at each aim. A push is away from the aim's source."""
        ground = self._ground
        wanted = self._free[aims.cells] & ((aims.origins != aims.cells) | (not user.name))
        aims, sources = aims.only(wanted), sources[wanted]
        endings = np.full(len(sources), STOPS)
        if force := next((each for each in ability.effects if isinstance(each, Push | Pull)), None):
            before = takewhile(lambda each: each is not force, ability.effects)
            x, y = ground.x[sources], ground.y[sources]
            # One who steps back first pulls from further off, by as many tiles as are clear behind it.
            back = 0 if ability.area else sum(each.tiles for each in before if isinstance(each, StepBack))
            for tiles in range(1, back + 1):
                ends = ground.endings(sources, ground.x[aims.cells], ground.y[aims.cells], Push(tiles=tiles))
                dx, dy = away(*self._offsets(sources, aims.cells))
                x, y = x + dx * (ends == STOPS), y + dy * (ends == STOPS)
            endings = ground.endings(aims.cells, x, y, against_footing(self._rules, self._unit, force))
        features = [endings]
        if ability.roll is Roll.ATTACK:
            features.append(ground.cover_against(aims.cells, *self._offsets(*aims)))
        if any(isinstance(each, Damage) and each.per_descent for each in ability.effects):
            features.append(ground.heights[aims.cells])

        def rule(view: View, foe: Unit, victim: Unit, example: int) -> AttackOdds | None:
            if foe.name and self._rules.why_unable(view, foe, ability):
                return None
            return attack_odds.effects_odds(self._rules, view, foe, ability, victim, int(endings[example]))

        return self._sorted(user, ability, aims, features, rule)

    def _burst(self, burst: Ability, action: str, foe: Unit, centres: Cells) -> Hits:
        """Return what a prop does by bursting on any of some cells, because of an enemy's action."""
        user = props.as_user(Prop(0, "", (0, 0), 0, side=foe.side))
        harms = props.affects(burst, foe.side, self._unit.side)
        centres = centres if harms else centres[:0]
        hits = self._landing(user, burst, *self._spread(_Aims(centres, centres), burst.area))
        return hits._replace(odds=[each and each._replace(action=action) for each in hits.odds])

    def _with_props(self, foe: Unit, ability: Ability, aims: _Aims) -> Iterator[Hits]:
        """Yield what comes of heaving or breaking each prop in reach, without the chain that may follow."""
        board, found = self._view.board, props.targets(self._rules, self._view, ability)
        by_cell = {prop.tile[1] * board.columns + prop.tile[0]: prop for prop in found}
        aims = aims.only(board.mask(prop.tile for prop in found).ravel()[aims.cells])
        if not len(aims.cells):
            return
        aims = self._legal(foe, ability, aims)
        dx, dy = (each * ability.has(Push) for each in away(*self._offsets(*aims)))
        bursts: dict[Ability, set[int]] = {}
        for cell, right, down in sorted(set(zip(aims.cells.tolist(), dx.tolist(), dy.tolist(), strict=True))):
            prop, key = by_cell[cell], (ability.id, cell, right, down)
            if key not in self._by_props:
                source = (prop.tile[0] + right, prop.tile[1] + down)
                self._by_props[key] = self._with_prop(foe, ability, prop, source)
            end, struck = self._by_props[key]
            yield struck
            if end and (burst := props.burst_of(self._rules, prop)):
                bursts.setdefault(burst, set()).add(end[1] * board.columns + end[0])
        for burst, centres in bursts.items():
            yield self._burst(burst, ability.id, foe, np.array(sorted(centres)))

    def _with_prop(self, foe: Unit, ability: Ability, prop: Prop, source: Tile) -> tuple[Tile | None, Hits]:
        """Return where a prop breaks if nobody is in its way, and what it does to one who is."""
        rules, columns, burst = self._rules, self._view.board.columns, props.burst_of(self._rules, prop)
        forces = [
            ApplyToProp(prop.id, each, source) for each in ability.effects if isinstance(each, Damage | Push)
        ]

        def outcome(*units: Unit) -> tuple[tuple[Tile, ...], bool, tuple[Harm, ...]]:
            view = replace(self._view, units={each.name: each for each in units})
            results = [each for force in forces for each in rolling.affect(rules, view, force)]
            path = tuple(tile for each in results if isinstance(each, PropMoved) for tile in each.path)
            hurt = sum(each.amount for each in results if isinstance(each, PropHurt) and each.prop == prop.id)
            return path, hurt >= prop.health, tuple(each for each in results if isinstance(each, Harm))

        path, breaks, _ = outcome()
        struck: dict[int, AttackOdds | None] = {}
        for x, y in (tile for tile in path if self._free[tile[1] * columns + tile[0]]):
            victim, user = replace(self._unit, tile=(x, y)), props.as_user(prop)
            harms = (*outcome(victim)[2], *(attack_odds.damage_of(user, burst, victim) if burst else ()))
            option = Option(foe.name, ability.id, (x, y), harms)
            struck[y * columns + x] = attack_odds.odds_of(
                rules, attack_odds.duel(self._view, user, victim), option, victim
            )
        hits = Hits(np.array(list(struck), np.intp), np.arange(len(struck)), list(struck.values()))
        return (prop.tile, *path)[-1] if breaks else None, hits

    def _sorted(
        self,
        user: Unit,
        ability: Ability,
        aims: _Aims,
        features: list[Ints],
        rule: Callable[[View, Unit, Unit, int], AttackOdds | None],
    ) -> Hits:
        """Sort aims into kinds, by some features and those that always matter, and rule on each new kind."""
        if not len(aims.cells):
            return Hits(aims.cells, aims.cells, [])
        ground, (origins, cells), (dx, dy) = self._ground, aims, self._offsets(*aims)
        above = ground.levels[origins] - ground.levels[cells]
        front_x, front_y = self._unit.facing
        marks: list[NDArray[np.intp] | NDArray[np.bool_]] = [*features, above + MOST_LEVELS]
        # A victim beside its attacker may pin it.
        marks.append((np.maximum(abs(dx), abs(dy)) == 1) & (above == 0))
        marks += [front_x * dx + front_y * dy > 0] if self._faces else []
        asked = _conditions(self._rules, user) | _conditions(self._rules, self._unit) | set(ability.requires)
        if Condition.ON_HIGH in asked:
            marks += [ground.heights[origins] >= HIGH, ground.heights[cells] >= HIGH]
        if asked & {Condition.OFF_LADDER, Condition.OTHER_ON_LADDER}:
            marks += [ground.ladders[origins], ground.ladders[cells]]
        keys = np.zeros(len(cells), np.intp)
        for mark in marks:
            keys = keys * (int(mark.max()) + 1) + mark
        # The examples favour the same few cells, so that the rules seldom work out sight afresh.
        unseen = np.iinfo(np.intp).max
        examples = np.full(keys.max() + 1, unseen)
        np.minimum.at(examples, keys, (cells * SCATTER & 0xFFFF) * len(cells) + np.arange(len(cells)))
        kinds = np.flatnonzero(examples < unseen)
        meters = (user.left(each) for each in (Meter.POWER, Meter.RESERVE, Meter.HEIGHT))
        attacker = (user.profile, user.statuses, bool(user.escaped_from), user.health, *meters)
        known = self._known.setdefault((attacker, ability.id, rule.__qualname__), {})
        found = []
        for example in (examples[kinds] % len(cells)).tolist():
            kind = tuple(mark[example].item() for mark in marks)
            if kind not in known:
                tile, victim = (
                    ground.tile(origins[example]),
                    replace(self._unit, tile=ground.tile(cells[example])),
                )
                # Having escaped, it is taken to be free of its victim too.
                foe = replace(user, tile=tile, escaped_from=user.escaped_from and tile)
                known[kind] = rule(attack_odds.duel(self._view, foe, victim), foe, victim, example)
            found.append(known[kind])
        examples[kinds] = np.arange(len(kinds))
        return Hits(cells, examples[keys], found)


def _conditions(rules: Ruleset, unit: Unit) -> set[Condition]:
    """Return all that a unit's modifiers depend on."""
    return {
        each for trait in rules.bonuses(unit).traits for modifier in trait.modifiers for each in modifier.when
    }
