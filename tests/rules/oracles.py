"""Sight and Squad movement worked out the slow way, sharing no code with the rules."""

from fractions import Fraction
from itertools import product

HALF = Fraction(1, 2)
EYE = Fraction(3, 2)


def sees(board, origin, tile, sight_range):
    if (origin[0] - tile[0]) ** 2 + (origin[1] - tile[1]) ** 2 > sight_range**2:
        return False
    return any(_line_is_clear(board, a, b) for a in _eyes(board, origin) for b in _eyes(board, tile))


def _eyes(board, tile):
    x, y = tile
    found = [tile]
    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        piece = (x + dx, y + dy)
        if board.covers.get(piece) == "full" and board.height(piece) == board.height(tile):
            sides = ((x + dy, y + dx), (x - dy, y - dx))
            found += [s for s in sides if board.standable(s) and board.height(s) == board.height(tile)]
    return found


def _line_is_clear(board, a, b):
    start, rise = board.height(a) + EYE, board.height(b) - board.height(a)
    for tile in product(*(range(min(ends), max(ends) + 1) for ends in zip(a, b, strict=True))):
        top = board.height(tile) + (2 if board.covers.get(tile) == "full" else 0)
        smoky = tile in board.smoke and board.height(tile) >= max(board.height(a), board.height(b))
        if tile in (a, b) or (top <= min(board.height(a), board.height(b)) and not smoky):
            continue
        (x_in, x_out), (y_in, y_out) = map(_while_over, a, b, tile)
        enters, leaves = max(x_in, y_in), min(x_out, y_out)
        if enters < leaves and (smoky or top > start + min(rise * enters, rise * leaves)):
            return False
    return True


def _while_over(start, end, centre):
    """Return the part of a line, from 0 to 1, that is within half a tile of a centre along one axis."""
    if start == end:
        return 0, 1
    return sorted((centre + edge - start) / (end - start) for edge in (-HALF, HALF))


def step_cost(board, a, b):
    """Return the points for one step between neighbours, or None."""
    if not (board.standable(a) and board.standable(b)):
        return None
    diagonal = a[0] != b[0] and a[1] != b[1]
    rise = board.height(b) - board.height(a)
    if diagonal and all(_is_obstacle(board, corner, a, b) for corner in ((a[0], b[1]), (b[0], a[1]))):
        return None
    way = board.ways.get(a if rise > 0 else b, "ledge" if board.ledges_everywhere else None)
    if rise == 0 or (way, abs(rise)) == ("ramp", 1):
        return 1.5 if diagonal else 1
    straight_only = {("ledge", 1): 3, ("ledge", -1): 1.5, ("ladder", 2): 2, ("ladder", -2): 2}
    return None if diagonal else straight_only.get((way, rise))


def _is_obstacle(board, tile, a, b):
    return not board.standable(tile) or board.height(tile) > max(board.height(a), board.height(b))


def cheapest_costs(board, start, barred=()):
    """Return the points to every tile that can be walked to."""
    settled, open_tiles = {}, {start: 0}
    while open_tiles:
        tile = min(open_tiles, key=open_tiles.get)
        settled[tile] = open_tiles.pop(tile)
        for dx, dy in product((-1, 0, 1), repeat=2):
            other = (tile[0] + dx, tile[1] + dy)
            if other not in settled and other not in barred and (cost := step_cost(board, tile, other)):
                open_tiles[other] = min(open_tiles.get(other, float("inf")), settled[tile] + cost)
    return settled
