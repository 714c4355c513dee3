"""The clips of what a map's triggers do: tiles that are laid or taken off, and units that leave."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean

from game.battle.seen_events import SeenEvent
from game.level.board import HOLE, Board
from game.level.grid import Tile, neighbours
from game.render.camera import Spot
from game.render.ground import same_ground, standing_spot
from game.render.playback.clip import CHEST, DUST, GOLD, Clip, over
from game.render.playback.effects import Puffs, Ring, Shake
from game.render.playback.motion import smooth
from game.render.playback.unit_clips import vanishing
from game.render.stage import NewRoom
from game.rules.ruleset import Ruleset
from game.rules.vision import side_sight

LOOK_SECONDS, CHANGE_SECONDS, SETTLE_SECONDS = 0.55, 0.5, 0.5
LEAVING_SECONDS = 0.7
LIFT = 2.0
"""The levels that a new tile comes down by."""
MOST_MARKS = 16


def changing_tiles(rules: Ruleset, seen: SeenEvent, tiles: Sequence[Tile]) -> Iterator[Clip]:
    """Look at the tiles, if any is in sight, then lower the new ones as the old ones fade."""
    before, after = seen.before.board, seen.after.board
    lit = side_sight(rules, seen.before) | side_sight(rules, seen.after)
    # Nobody can stand in a wall, so it counts as seen by the ground beside it.
    in_sight = [
        each for each in tiles if seen.after.surveying or not lit.isdisjoint((each, *neighbours(each)))
    ]
    spots = [
        standing_spot(max(before, after, key=lambda board: board.height(tile)), tile)
        for tile in in_sight[:: len(in_sight) // MOST_MARKS + 1]
    ]
    if spots:
        middle = Spot(*map(fmean, zip(*spots, strict=True)))
        nearest = min(spots, key=lambda spot: abs(spot.x - middle.x) + abs(spot.y - middle.y))
        rings = tuple(Ring(spot, GOLD, (0.9, 0.4), seconds=LOOK_SECONDS) for spot in spots)
        yield Clip(seen.before, LOOK_SECONDS, focus=(*spots, nearest), effects=rings)
    if same_ground(before, after):
        return
    laid = frozenset(tile for tile in tiles if _bulk(after, tile) > _bulk(before, tile))

    def coming_down(t: float) -> NewRoom:
        return NewRoom(laid, LIFT * (1 - t * t), smooth(min(t * (2 if laid else 1), 1)), over_old_board=True)

    yield Clip(seen.after, CHANGE_SECONDS, cue="rumble" if spots else None, new_room=coming_down)
    if spots:
        dust = (Puffs(spot, spot, DUST, 56, 5, seconds=0.9) for spot in spots)
        yield Clip(seen.after, SETTLE_SECONDS, effects=(*dust, Shake(5, seconds=0.3)), cue="land")


def _bulk(board: Board, tile: Tile) -> tuple[int, bool]:
    stands_on_it = tile in board.covers or tile in board.blocked or tile in board.ways
    return board.height(tile), stands_on_it and board.height(tile) != HOLE


def leaving(seen: SeenEvent, name: str) -> Clip:
    focus = (over(seen.before, seen.before.units[name].tile, CHEST),)
    return replace(vanishing(seen, name), seconds=LEAVING_SECONDS, focus=focus)
