"""Lays the road of a new expedition, and says how much of it the party knows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from game.ai.difficulty import Difficulty
from game.campaign.expedition.state import (
    MOST_DANGER,
    BattleStop,
    EventStop,
    Expedition,
    Prize,
    Stop,
    TraderStop,
)
from game.campaign.expedition.tables.regions import Region, regions
from game.campaign.expedition.tables.road import RoadPlan, Step, StopWord
from game.campaign.party.state import LARGEST_SEED
from game.generate.outdoors.recipes import recipes
from game.generate.rng import Rng
from game.generate.titles import landmark_title, place_title
from game.rules.builds import wares
from game.rules.registry import ruleset
from game.terms import LANDMARK_OF, Biome, BoardKind, Objective, RulesName

Road = tuple[tuple[Stop, ...], ...]

SMALL_KINDS = (BoardKind.CLASSIC, BoardKind.PLACE, BoardKind.CAMP)
TRIES = 500
# The first groups of the first enemies have nobody whom a new player has just met in a skirmish.
OPENING_GROUPS = 2


class Setting(NamedTuple):
    """What makes a battle feel like another."""

    biome: Biome
    kind: BoardKind
    objective: Objective
    group: int

    def is_like(self, other: "Setting") -> bool:
        outdoors = Biome.DUNGEON not in (self.biome, other.biome)
        return (
            self.biome is other.biome
            or self.objective is other.objective
            or (outdoors and self.kind is other.kind)
            or self.group == other.group
        )


def lay_road(
    plan: RoadPlan, rules: RulesName, difficulty: Difficulty, seed: int
) -> tuple[tuple[str, ...], Road]:
    """Return the ids of its regions, and its legs. The difficulty changes only the numbers."""
    layer = _RoadLayer(plan, rules, difficulty, seed)
    names = layer.choose_regions()
    legs = (stops for number, name in enumerate(names) for stops in layer.stretch(number, regions()[name]))
    return names, tuple(legs)


def is_known(expedition: Expedition, leg: int) -> bool:
    """Say whether the party knows what waits on a leg.

    It knows its next step, and where each stretch ends. Scouting shows that stretch and the next.
    """
    stretch = expedition.road[leg][0].stretch
    scouted = stretch in expedition.scouted or stretch - 1 in expedition.scouted
    return scouted or expedition.over or leg <= expedition.leg or leg == expedition.legs_of(stretch)[-1]


class _RoadLayer:
    def __init__(self, plan: RoadPlan, rules: RulesName, difficulty: Difficulty, seed: int) -> None:
        self._plan, self._rules, self._rng = plan, rules, Rng(f"road {seed}")
        self._handicap = plan.difficulties[rules][difficulty]
        self._last: list[Setting] = []
        """The battles that may have been the party's last, at the end of what has been laid."""
        self._objectives: Counter[Objective] = Counter()
        self._names: set[str] = set()
        self._items: set[str] = set()

    def choose_regions(self) -> tuple[str, ...]:
        """No enemy holds two stretches."""
        routes = [
            route
            for route in product(*(stretch.regions for stretch in self._plan.stretches))
            if len({regions()[name].enemy(self._rules).title for name in route}) == len(route)
        ]
        return self._rng.pick(routes)

    def stretch(self, number: int, region: Region) -> Iterator[tuple[Stop, ...]]:
        stretches, steps = self._plan.stretches, self._plan.stretches[number].steps
        lanes = [[*self._rng.shuffled(step.stops), *filter(None, [step.shut])] for step in steps]
        # A short stretch still ends in its boss's country.
        biomes = [*region.biomes[: len(steps) - 1], region.biomes[-1]]
        settings = self._settings(region, steps, lanes, biomes)
        beyond = stretches[number + 1].steps[0] if number + 1 < len(stretches) else None
        for step, following, words, chosen, country in zip(
            steps, (*steps[1:], beyond), lanes, settings, biomes, strict=True
        ):
            yield tuple(self._stops(number, step, following, words, chosen, country))

    def _settings(
        self,
        region: Region,
        steps: Sequence[Step],
        lanes: Sequence[Sequence[StopWord]],
        biomes: Sequence[Sequence[Biome]],
    ) -> list[list[Setting | None]]:
        """Give each battle a setting unlike that of any which could come just before it."""
        every_group = range(len(region.enemy(self._rules).groups))
        for _ in range(TRIES):
            last, used, found = self._last, self._objectives.copy(), []
            for step, words, country in zip(steps, lanes, biomes, strict=True):
                chosen: list[Setting | None] = []
                groups = every_group[:OPENING_GROUPS] if step.opening else every_group
                for word in words:
                    options = (
                        Setting(*each, group)
                        for each in self._suited(word, step, country)
                        for group in groups
                    )
                    chosen.append(self._freshest(options, last, chosen, used))
                battles = [each for each in chosen if each]
                if len(battles) < sum(word not in ("event", "trader") for word in words):
                    break
                last = battles if all(chosen) else [*last, *battles]
                found.append(chosen)
            else:
                self._last, self._objectives = last, used
                return found
        raise ValueError(f"road.toml leaves no way to vary the battles of {region.title}")

    def _freshest(
        self,
        options: Iterator[Setting],
        last: Sequence[Setting],
        beside: Sequence[Setting | None],
        used: Counter[Objective],
    ) -> Setting | None:
        """Prefer what its leg does not offer yet, and then the objectives that the road has least of."""

        def staleness(option: Setting) -> float:
            others = [each for each in beside if each]
            twins = sum(
                2 * (each.objective is option.objective) + (each.biome is option.biome) for each in others
            )
            return twins + 0.3 * used[option.objective] + luck[option.objective] + self._rng.fraction() / 2

        luck = {objective: 3 * self._rng.fraction() for objective in Objective}
        best = min(
            (each for each in options if not any(map(each.is_like, last))), key=staleness, default=None
        )
        used.update([best.objective] if best else [])
        return best

    def _suited(
        self, word: StopWord, step: Step, country: Sequence[Biome]
    ) -> list[tuple[Biome, BoardKind, Objective]]:
        if word in ("event", "trader"):
            return []
        if word in ("boss", "landmark"):
            return list(
                product(country, [BoardKind.BIG], [Objective.SLAY if word == "boss" else Objective.SCOUT])
            )
        if word == "dungeon" or (word == "lair" and self._rules is RulesName.DUNGEON):
            return list(product([Biome.DUNGEON], SMALL_KINDS, (Objective.ROUT, Objective.HOLD)))
        return [
            each for each in product(country, SMALL_KINDS, step.objectives) if self._plan.mission(*each[1:])
        ]

    def _stops(
        self,
        stretch: int,
        step: Step,
        following: Step | None,
        words: Sequence[StopWord],
        settings: Sequence[Setting | None],
        country: Sequence[Biome],
    ) -> Iterator[Stop]:
        rng, plan, handicap = self._rng, self._plan, self._handicap
        # Of two battles side by side, one is always the riskier, and pays the better.
        dangers = rng.shuffled(range(1, 3 if step.opening else MOST_DANGER + 1))
        prizes = rng.shuffled([Prize.NOTHING, Prize.LESSONS, *([] if step.opening else [Prize.SHELTER])])
        goals = rng.shuffled(step.side_goals)
        # Every stop leads to all of the next, so that no blind choice costs the party a landmark.
        onward = tuple(range(len(following.stops) + bool(following.shut))) if following else ()
        for lane, (word, setting) in enumerate(zip(words, settings, strict=True)):
            seed, shut = rng.whole(0, LARGEST_SEED), lane == len(step.stops)
            if setting is None:
                biome, wayside = rng.pick(country), EventStop if word == "event" else TraderStop
                yield wayside(
                    title=self._title(biome),
                    biome=biome,
                    seed=seed,
                    onward=onward,
                    stretch=stretch,
                    shut=shut,
                )
                continue
            boss, big = word == "boss", setting.kind is BoardKind.BIG
            danger = MOST_DANGER if boss else 1 if shut else 2 if big else dangers.pop()
            prize = Prize.SHELTER if boss or shut else Prize.NOTHING if big else prizes.pop()
            foes = round(step.foes * handicap.strength[stretch])
            foes = max(1, foes + (0 if big else -1 if shut else danger - 1))
            veterans = step.veterans + (0 if step.opening else handicap.veterans[stretch])
            has_item = step.opening or boss or shut or danger > 1
            supplies = step.supplies + handicap.supplies + plan.supplies_per_danger * danger
            supplies += plan.supplies_for_no_prize * (prize is Prize.NOTHING)
            outdoors = not big and setting.biome is not Biome.DUNGEON
            yield BattleStop(
                title=self._title(setting.biome, big),
                biome=setting.biome,
                seed=seed,
                onward=onward,
                stretch=stretch,
                shut=shut,
                kind=setting.kind,
                objective=setting.objective,
                group=setting.group,
                danger=danger,
                foes=foes,
                veterans=min(max(veterans, 0), foes - boss),
                supplies=supplies if onward else 0,
                prize=prize if onward else Prize.NOTHING,
                item=self._item(MOST_DANGER if shut else danger) if has_item and onward else "",
                side_goal=goals.pop() if goals and outdoors else None,
                boss=boss,
            )

    def _item(self, danger: int) -> str:
        least, most = self._plan.item_prices[danger - 1]
        suited = [
            name for name, item in wares(ruleset(self._rules).content).items() if least <= item.price <= most
        ]
        self._items.add(
            name := self._rng.pick([each for each in suited if each not in self._items] or suited)
        )
        return name

    def _title(self, biome: Biome, landmark: bool = False) -> str:
        recipe = recipes()[biome]
        name = self._rng.pick([name for name in recipe.names if name not in self._names] or recipe.names)
        self._names.add(name)
        if landmark:
            return landmark_title(name, LANDMARK_OF[biome])
        return place_title(name, self._rng.pick(recipe.lands))
