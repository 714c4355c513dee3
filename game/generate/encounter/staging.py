"""Sets a mission out on finished ground. Only the units depend on the faction and the squad."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, islice
from math import ceil

from msgspec import structs

from game.generate.battle_setup import BattleSetup
from game.generate.encounter.concealment import Concealment
from game.generate.encounter.enemies import Group, Posting
from game.generate.encounter.missions import Mission, Wave, tables
from game.generate.encounter.props import PropPlacer
from game.generate.encounter.roster import DUNGEON_PARTY, UNPLACED, Muster, default_types, named_squad
from game.generate.encounter.squad import place_squad
from game.generate.encounter.waves import WavePlanner
from game.generate.factions import Faction, boss_of
from game.generate.rng import Rng
from game.generate.shapes import bounds, disc, grown
from game.generate.walking import Walks
from game.level.board import Board
from game.level.grid import Tile, distance_squared
from game.level.layers import with_waves
from game.level.objects import Spawn
from game.terms import Objective, Role, Side

# In tiles a round: the slowest pace of either ruleset, which deadlines allow for, and a squad's usual one.
SLOW_PACE = 4
USUAL_PACE = 8
# Waves are timed for a march to the objective of this many tiles at most, and wait for a longer one.
USUAL_MARCH = 28
ROAD_POSTS_APART = 16
GUARDS_PER_FURTHER_POST = 2
POST_TRAFFIC = 3
# In half-points of walking: how far a post moves to find a rim.
POST_SHIFT = 14
SMALL_EXIT = 9
NEEDS_EXIT = (Objective.SCOUT, Objective.ESCAPE, Objective.ESCORT)


class Staging:
    """One mission's objective, posts and props on an outdoor board."""

    def __init__(self, ground: Board, setup: BattleSetup, mission: Mission, seed: str) -> None:
        self._ground, self._setup, self._mission, self._seed = ground, setup, mission, seed
        self._rng = Rng(f"stage {seed}")
        self._walks = Walks(ground, [setup.start])
        self._focus = setup.posts[0]
        self._heart = ground.summit or setup.goal or _hilltop(ground, self._focus)
        """The ground that the board is about."""
        self._exit = (setup.exit or self._far_side()) if mission.objective in NEEDS_EXIT else frozenset()
        landmark = ground.landmark
        self._boss = boss_of(landmark.kind) if landmark and mission.objective is Objective.SLAY else None
        self._onward = Walks(ground, [self._focus]).path_to(min(self._exit)) if self._exit else []
        self._posts = self._choose_posts()
        self._placer = self._place_props()

    def _far_side(self) -> frozenset[Tile]:
        """Return an exit for a small board, whose land is laid out without one."""
        far = max(self._walks.halves, key=lambda tile: distance_squared(tile, self._setup.start))
        near = (tile for tile in Walks(self._ground, [far]).halves if tile not in self._ground.ways)
        return frozenset(islice(near, SMALL_EXIT))

    def _choose_posts(self) -> list[tuple[Tile, int]]:
        """Return each post, moved out of an ordinary squad's sight, with its number of guards."""
        setup, posts = self._setup, list[tuple[Tile, int]]()
        for place, guards in self._mission.guards.items():
            if place == "road":
                road = self._walks.path_to(min(self._exit))
                stages = max(3, len(road) // ROAD_POSTS_APART + 1)
                tiles = [road[len(road) * stage // stages] for stage in range(1, stages)]
            elif place == "flanks":
                tiles = list(setup.posts[1:])
            else:
                tiles = [min(self._exit) if place == "exit" else self._focus]
            total = guards + GUARDS_PER_FURTHER_POST * max(0, len(tiles) - 2)
            posts += zip(tiles, _shared(total, [1] * len(tiles)), strict=True)
        squad = place_squad(self._ground, self._rng, setup.start, named_squad(default_types(DUNGEON_PARTY)))
        posting = Posting(
            self._ground, self._rng, Concealment(self._ground, squad), setup.start, spread=POST_SHIFT
        )
        sentry = Spawn("Sentry", Side.ENEMY, Role.SHOOTER, UNPLACED)
        return [
            (next(posting.hidden_tiles(sentry, tile, self._held_from(tile)), tile), guards)
            for tile, guards in posts
        ]

    def _held_from(self, post: Tile) -> frozenset[Tile]:
        return self._heart if post == self._focus else self._exit if post in self._exit else frozenset()

    def _place_props(self) -> PropPlacer:
        start, posts = self._setup.start, [post for post, _ in self._posts]
        placer = PropPlacer(self._ground, self._rng, {*disc(start, 2.9), *self._exit, *posts})
        if self._mission.objective is Objective.SLAY and not self._boss:
            for post in posts[:2]:
                placer.add_target(post)
        traffic: Counter[Tile] = Counter()
        for path in (*map(self._walks.path_to, (*posts, self._focus, *sorted(self._exit)[:1])), self._onward):
            traffic.update([*path, *grown(path)])
        for post in posts:
            traffic.update(dict.fromkeys(disc(post, 2.3), POST_TRAFFIC))
            placer.add_keg(post)
        placer.add_rolling(traffic)
        placer.add_cover([start, *posts])
        placer.add_pools()
        return placer

    def board(self, faction: Faction, types: Sequence[str], foes: int | None = None) -> Board:
        """Return the battle. `foes` replaces the number of enemies at the start, and scales the waves."""
        mission, start, props = self._mission, self._setup.start, self._placer.props
        rng, field = Rng(f"forces {self._seed}"), self._placer.board()
        squad = place_squad(field, rng, start, named_squad(types, mission.objective is Objective.ESCORT))
        muster = Muster(faction, Rng(f"muster {self._seed}"))
        enemies = self._post_enemies(field, rng, squad, muster, foes)
        taken = {*self._exit, *(each.tile for each in (*squad, *enemies)), *(prop.tile for prop in props)}
        planner = WavePlanner(field, rng, start, self._focus, self._onward)
        waves = self._waves(foes / sum(guards for _, guards in self._posts) if foes else 1)
        march = len(self._walks.path_to(min(self._exit, default=self._focus)))
        board = replace(
            self._ground,
            spawns=(*squad, *enemies),
            props=tuple(props),
            goal=self._heart if mission.objective in (Objective.HOLD, Objective.SLAY) else frozenset(),
            exit=self._exit,
            rounds=mission.rounds,
            deadline=None if mission.spare is None else ceil(march / SLOW_PACE) + mission.spare,
        )
        return with_waves(board, planner.arrivals(waves, muster, taken))

    def _post_enemies(
        self, field: Board, rng: Rng, squad: Sequence[Spawn], muster: Muster, foes: int | None
    ) -> list[Spawn]:
        props, usual = self._placer.props, [guards for _, guards in self._posts]
        sizes = _shared(foes or sum(usual), usual)
        posting = Posting(
            field,
            rng,
            Concealment(self._ground, squad),
            self._setup.start,
            taken=frozenset(prop.tile for prop in props),
            kegs=frozenset(prop.tile for prop in props if prop.type == tables().props.explosive),
        )
        for index, ((post, _), size) in enumerate(zip(self._posts, sizes, strict=True)):
            first = index == 0 and "objective" in self._mission.guards
            members = [muster.unit(self._boss)] if first and self._boss else []
            members += muster.group(max(size - len(members), first))
            if first and self._mission.objective is Objective.SLAY:
                # Dungeon has no such props, so even beside them there is a unit to slay.
                members[0] = replace(members[0], target=True)
            posting.add(Group(post, members, self._heart if first else self._held_from(post)))
        # On a tiny board a few enemies cannot be far enough apart, so it may need one more.
        if not posting.keep_one_unseen(self._heart) and foes is None:
            posting.add(Group(self._focus, muster.group(1)))
            posting.keep_one_unseen(self._heart)
        return posting.enemies

    def _waves(self, strength: float) -> list[Wave]:
        """Scale the mission's waves. A weaker force loses its last ones, so that no gap opens."""
        waves = self._mission.waves
        delay = max(0, len(self._walks.path_to(self._focus)) - USUAL_MARCH) // USUAL_PACE
        left, scaled = round(strength * sum(wave.size for wave in waves)), []
        for wave in waves:
            if size := min(left, ceil(wave.size * strength - 0.5) or 1):
                waits = wave.at in ("objective", "road")
                scaled.append(structs.replace(wave, size=size, round=wave.round + delay * waits))
                left -= size
        return scaled


def _shared(total: int, weights: Sequence[int]) -> list[int]:
    """Share a number out in proportion, the odd ones to the first."""
    ends = [-(-total * part // sum(weights)) for part in accumulate(weights)]
    return [end - begin for begin, end in zip([0, *ends], ends, strict=False)]


def _hilltop(board: Board, centre: Tile) -> frozenset[Tile]:
    """Return the highest patch of level ground near a tile that is large enough to fight over."""

    def patch(tile: Tile) -> frozenset[Tile]:
        around = filter(board.standable, bounds([tile], 1))
        return frozenset(other for other in around if board.height(other) == board.height(tile))

    tiles = sorted(filter(board.standable, disc(centre, 3)))
    return patch(max(tiles, key=lambda tile: (len(patch(tile)) >= 6, board.height(tile), len(patch(tile)))))
