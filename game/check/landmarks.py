"""Checks a board against the rules for height 4 and for landmarks."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from game.check.climbs import Climbs
from game.check.findings import Finding, Severity, patch_name, patches, reading_order
from game.level.board import MAX_HEIGHT, Board, Landmark
from game.level.grid import Tile, in_line, squares_apart
from game.level.names import the_way
from game.terms import LANDMARK_OF, BoardKind, LandmarkKind, Way
from game.text import or_list, tr, tr_noop, trn
from game.tiled.errors import cell_name

SPREAD = 3
"""The least distance, along x or y, between the feet of two ways that count as two."""


class _Ascent(NamedTuple):
    foot: Tile
    heading: Tile
    side: Tile
    """Where the foot lies from the middle of the step, as a direction along one axis."""


def misplaced_peaks(board: Board) -> Iterator[Finding]:
    rows, columns = np.nonzero(board.heights == MAX_HEIGHT)
    peaks = set(zip(columns.tolist(), rows.tolist(), strict=True))
    if board.kind is not BoardKind.BIG and board.landmark:
        text = tr_noop(
            "height 4 at {cell} is on a {kind} board, which stops at 3. Lower it to 3, or set the "
            'map\'s "board" to big'
        )
    elif board.kind is not BoardKind.BIG:
        text = tr_noop(
            "height 4 at {cell} is on a {kind} board, which stops at 3. Lower it to 3, or set the "
            'map\'s "board" to big and draw a landmark around it'
        )
    elif board.landmark is None:
        text = tr_noop(
            "height 4 at {cell} is outside any landmark. Lower it to 3, or draw a landmark rectangle "
            "around it"
        )
    else:
        peaks -= board.landmark.tiles
        text = tr_noop(
            "height 4 at {cell} is outside the landmark. Lower it to 3, or stretch the landmark over it"
        )
    for patch in patches(peaks):
        message = tr(text, cell=patch_name(board, patch), kind=board.kind)
        yield Finding(Severity.ERROR, "height-four", message, patch[0])


def landmark_faults(board: Board, climbs: Climbs) -> Iterator[Finding]:
    landmark = board.landmark
    if landmark is None:
        return
    yield from _wrong_kind(board, landmark)
    steps: dict[int, list[Tile]] = {}
    for tile in sorted(filter(board.standable, landmark.tiles), key=reading_order):
        steps.setdefault(board.height(tile), []).append(tile)
    yield from _wrong_top(board, landmark, steps.get(MAX_HEIGHT, []))
    yield from _rivals_of_the_lookout(board, landmark)
    for height in sorted(steps)[1:]:
        if height < MAX_HEIGHT or landmark.kind is not LandmarkKind.SEA_STACK:
            yield from _step_faults(board, landmark, steps[height], _ascents(steps[height], climbs))


def _wrong_kind(board: Board, landmark: Landmark) -> Iterator[Finding]:
    expected = LANDMARK_OF.get(board.biome, landmark.kind)
    if landmark.kind is not expected:
        tile = min(landmark.tiles)
        homes = or_list(biome for biome, kind in LANDMARK_OF.items() if kind is landmark.kind)
        yield Finding(
            Severity.WARNING,
            "wrong-landmark",
            tr(
                "the landmark at {cell} is a {kind}, but the {biome} biome has a {expected}. Set its "
                '"kind" to {expected}, or the map\'s "biome" to {homes}',
                cell=cell_name(tile, board.origin),
                kind=landmark.kind,
                biome=board.biome,
                expected=expected,
                homes=homes,
            ),
            tile,
        )


def _wrong_top(board: Board, landmark: Landmark, top: list[Tile]) -> Iterator[Finding]:
    if landmark.kind is LandmarkKind.SEA_STACK:
        if top:
            message = tr(
                "the sea stack's top at {cell} can be stood on. Mark it blocked", cell=patch_name(board, top)
            )
            yield Finding(Severity.ERROR, "landmark-top", message, top[0])
    elif not top and board.kind is BoardKind.BIG:
        tile = max(sorted(landmark.tiles), key=board.height)
        yield Finding(
            Severity.WARNING,
            "landmark-top",
            tr(
                "the landmark has no ground at height 4 to stand on. Give it some at its highest "
                "point, {cell}",
                cell=cell_name(tile, board.origin),
            ),
            tile,
        )


def _rivals_of_the_lookout(board: Board, landmark: Landmark) -> Iterator[Finding]:
    if landmark.kind is not LandmarkKind.SEA_STACK or not board.summit:
        return
    lookout = min(board.summit, key=reading_order)
    rows, columns = np.nonzero(board.standable_mask & (board.heights >= board.height(lookout)))
    for patch in patches(set(zip(columns.tolist(), rows.tolist(), strict=True)) - board.summit):
        message = tr(
            "the ground at {cell} is as high as the sea stack's lookout at {lookout}, which should be "
            "the one highest place to stand. Lower it, or raise the lookout",
            cell=patch_name(board, patch),
            lookout=cell_name(lookout, board.origin),
        )
        yield Finding(Severity.WARNING, "low-lookout", message, patch[0])


def _step_faults(
    board: Board, landmark: Landmark, step: list[Tile], ascents: Sequence[_Ascent]
) -> Iterator[Finding]:
    height, cell = board.height(step[0]), patch_name(board, step)
    if not _has_spread_pair(ascents):
        if not ascents:
            fault = tr(
                "the landmark's step of height {height} at {cell} has no way up", height=height, cell=cell
            )
        elif len(ascents) == 1:
            fault = tr(
                "the landmark's step of height {height} at {cell} has only one way up",
                height=height,
                cell=cell,
            )
        else:
            fault = tr(
                "the landmark's step of height {height} at {cell} has its ways up close together or on "
                "one side",
                height=height,
                cell=cell,
            )
        message = trn(
            "{fault}. Give it ways on two different sides, their feet at least {count} tile apart",
            "{fault}. Give it ways on two different sides, their feet at least {count} tiles apart",
            SPREAD,
            fault=fault,
        )
        yield Finding(Severity.ERROR, "landmark-ways", message, step[0])
    if ascents and all(board.way(ascent.foot) is Way.LEDGE for ascent in ascents):
        message = tr(
            "the landmark's step of height {height} at {cell} has only ledges, which Dungeon figures "
            "cannot walk up. Add a ramp or a ladder",
            height=height,
            cell=cell,
        )
        yield Finding(Severity.WARNING, "landmark-ledges", message, step[0])
    easy = [ascent.foot for ascent in ascents if board.way(ascent.foot) is not Way.LADDER]
    if easy and landmark.kind is LandmarkKind.MESA:
        yield Finding(
            Severity.WARNING,
            "mesa-ways",
            tr(
                "{way} at {cell} leads up the mesa, which is climbed by ladders alone. Make the "
                "step 2 high, and use a ladder",
                way=the_way(board.way(easy[0]) or Way.RAMP),
                cell=cell_name(easy[0], board.origin),
            ),
            easy[0],
        )


def _ascents(step: list[Tile], climbs: Climbs) -> list[_Ascent]:
    """Return one ascent for each way onto a step. A ramp that can be taken straight counts as that."""
    tops: dict[Tile, Tile] = {}
    for top in step:
        for foot in climbs.feet(top):
            if foot not in tops or (in_line(foot, top) and not in_line(foot, tops[foot])):
                tops[foot] = top
    low, high = np.min(step, axis=0), np.max(step, axis=0)
    ascents = []
    for foot, top in tops.items():
        across, down = ((np.array(foot) - (low + high) / 2) / (high - low + 1)).tolist()
        side = (int(np.sign(across)), 0) if abs(across) > abs(down) else (0, int(np.sign(down)))
        ascents.append(_Ascent(foot, (top[0] - foot[0], top[1] - foot[1]), side))
    return ascents


def _has_spread_pair(ascents: Sequence[_Ascent]) -> bool:
    """Two ways are on one side when they climb in one direction and lie on one side of the step's middle."""
    by_side: dict[tuple[Tile, Tile], list[Tile]] = {}
    for ascent in ascents:
        by_side.setdefault((ascent.heading, ascent.side), []).append(ascent.foot)
    extremes = [
        (min(feet), max(feet), min(feet, key=reading_order), max(feet, key=reading_order))
        for feet in by_side.values()
    ]
    return any(
        squares_apart(a, b) >= SPREAD for one, other in combinations(extremes, 2) for a in one for b in other
    )
