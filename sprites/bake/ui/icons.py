"""The icons, drawn boldly enough to be read at 20 pixels."""

from collections.abc import Mapping

from sprites.bake.ui.ability_icons import ABILITY_ICONS
from sprites.bake.ui.crawl_icons import CRAWL_ICONS
from sprites.bake.ui.dungeon_icons import DUNGEON_ICONS
from sprites.bake.ui.item_icons import ITEM_ICONS
from sprites.bake.ui.marker_icons import MARKER_ICONS
from sprites.bake.ui.marks import (
    Mark,
    arc,
    arrow,
    block,
    disc,
    erased,
    filled,
    flipped,
    in_front,
    line,
    moved,
    shape,
    star,
    turned,
)
from sprites.bake.ui.motifs import BOLT, BOOT, EYE, ROPE, SKULL

_SHIELD = (
    *(32, 6, 43, 11, 54, 12, 54, 30, 51, 41, 43, 51),
    *(32, 58, 21, 51, 13, 41, 10, 30, 10, 12, 21, 11, 32, 6),
)
_SHIELD_EDGE = line(*_SHIELD, width=6)
_SHIELD_FULL = shape(*_SHIELD, width=6)
_SHIELD_HALF = _SHIELD_EDGE, shape(10, 32, 54, 32, 51, 41, 43, 51, 32, 58, 21, 51, 13, 41)
_FROM_ABOVE = in_front(*arrow(line(5, 5, 25, 25, width=7), 12))
_TURNING = arrow(arc(32, 35, 21, 20, 280, 8), 13)
_BRACKET = line(5, 17, 5, 5, 17, 5, width=6)
_BROKEN_LINK = (arc(10, 32, 10, 90, 270), line(10, 22, 22, 22), line(10, 42, 22, 42))

ICONS: Mapping[str, tuple[Mark, ...]] = {
    "move": BOOT,
    "threat": (
        line(32, 34, 60, 47, 32, 60, 4, 47, 32, 34, width=5),
        *erased(disc(32, 26, 19)),
        star(32, 26, 23, 11, 8),
    ),
    "cutaway": (
        shape(3, 58, 15, 38, 49, 38, 61, 58),
        line(22, 20, 32, 5, 42, 20, width=5),
        *(line(x, 29, x + 8, 29, width=5) for x in (4, 20, 36, 52)),
    ),
    "dash": tuple(line(x, 12, x + 18, 32, x, 52, width=10) for x in (10, 36)),
    "shoot": (
        arc(32, 32, 20, width=6),
        disc(32, 32, 5),
        *(mark for angle in range(0, 360, 90) for mark in turned(angle, line(32, 4, 32, 18, width=6))),
    ),
    "melee": turned(
        45,
        shape(32, -6, 38, 3, 37, 44, 27, 44, 26, 3),
        line(19, 46, 45, 46),
        line(32, 46, 32, 62),
        disc(32, 64, 5.5),
    ),
    "spear": turned(
        45,
        shape(32, -8, 42, 13, 32, 24, 22, 13),
        line(32, 20, 32, 68, width=6),
        line(26, 28, 38, 28, width=5),
    ),
    "overwatch": (*EYE, *(mark for angle in range(0, 360, 90) for mark in turned(angle, _BRACKET))),
    "hunker": (
        _SHIELD_FULL,
        *erased(line(21, 20, 32, 29, 43, 20, width=6), line(21, 34, 32, 43, 43, 34, width=6)),
    ),
    "heal": (block(24, 7, 40, 57), block(7, 24, 57, 40)),
    "rally": (
        shape(5, 28, 18, 27, 30, 21, 41, 9, 41, 55, 30, 43, 18, 37, 5, 36),
        line(17, 36, 20, 52),
        line(50, 32, 60, 32, width=5),
        line(50, 20, 58, 14, width=5),
        line(50, 44, 58, 50, width=5),
    ),
    "spell": (star(27, 36, 25, 8.5, 4), star(50, 14, 11, 4, 4), disc(52, 52, 4.5)),
    "escape": turned(
        -45,
        *_BROKEN_LINK,
        *flipped(*_BROKEN_LINK),
        *(line(32, y, 32, y + 8, width=5) for y in (5, 51)),
    ),
    "jump": (block(4, 38, 22, 59), arc(32, 30, 19, 185, 360), *arrow(line(51, 30, 51, 44), 11)),
    "climb": (
        block(51, 4, 59, 60),
        disc(25, 12, 7),
        line(47, 9, 38, 22, 27, 26, width=6),
        line(27, 26, 23, 39, width=10),
        line(23, 39, 39, 38, 46, 48),
        line(23, 40, 25, 50, 17, 58),
    ),
    "rope": ROPE,
    "collect": (line(8, 38, 8, 56, 56, 56, 56, 38), *arrow(line(32, 8, 32, 29, width=9), 15)),
    "levitate": (
        disc(32, 10, 7),
        shape(23, 21, 41, 21, 36, 44, 28, 44),
        line(19, 57, 45, 57, width=6),
        *arrow(line(10, 46, 10, 28, width=5), 8),
        *arrow(line(54, 46, 54, 28, width=5), 8),
    ),
    "push": (block(4, 12, 12, 52), *arrow(line(22, 32, 38, 32, width=13), 20)),
    "pull": (
        arc(30, 32, 19, 90, 270, 13),
        *(block(30, y - 5.5, 58, y + 5.5) for y in (13, 51)),
        *erased(line(44, 2, 44, 62, width=4.5)),
    ),
    "fall": (
        *arrow(line(32, 7, 32, 29, width=10), 15),
        line(6, 57, 58, 57),
        line(5, 39, 14, 47, width=5),
        line(59, 39, 50, 47, width=5),
    ),
    "blast": (star(32, 32, 19, 9, 7), *(arc(32, 32, 27, a + 14, a + 76, 6) for a in range(0, 360, 90))),
    "summon": (
        line(32, 38, 60, 49, 32, 60, 4, 49, 32, 38, width=5),
        *erased(block(17, 30, 47, 47)),
        disc(32, 12, 8),
        shape(22, 24, 42, 24, 37, 47, 27, 47),
        star(10, 22, 9, 3, 4),
        star(54, 22, 9, 3, 4),
    ),
    "terrain": (
        shape(32, 26, 58, 37, 58, 49, 32, 61, 6, 49, 6, 37),
        *erased(line(4, 38, 32, 50, 60, 38, width=4), line(32, 50, 32, 62, width=4)),
        *erased(line(32, 24, 32, 35, width=17)),
        *arrow(line(32, 35, 32, 17, width=8), 13),
    ),
    "status": (
        *(line(13, y, 51, y) for y in (7, 57)),
        line(18, 8, 19, 19, 45, 45, 46, 56, width=5),
        line(46, 8, 45, 19, 19, 45, 18, 56, width=5),
        shape(22, 21, 42, 21, 32, 32),
        shape(20, 56, 32, 44, 44, 56),
    ),
    "cooldown": (arc(32, 32, 26, width=6), filled(line(32, 32), arc(32, 32, 17, -90, 150))),
    "ability": (shape(32, 3, 61, 32, 32, 61, 3, 32), *erased(star(32, 32, 19, 6.5, 4))),
    "end_turn": (shape(10, 10, 41, 32, 10, 54, width=4), block(46, 9, 55, 55)),
    "cover_half": _SHIELD_HALF,
    "cover_full": (_SHIELD_FULL,),
    "cover_none": (_SHIELD_EDGE, *erased(line(6, 58, 58, 6, width=15)), line(8, 56, 56, 8, width=6)),
    "height": (
        shape(3, 55, 25, 9, 38, 35, 45, 25, 61, 55),
        *erased(line(14, 32, 21, 36, 26, 30, 34, 36, 40, 33, width=3.5)),
    ),
    "ramp": (shape(4, 54, 59, 54, 59, 16),),
    "stairs": (shape(5, 57, 5, 42, 23, 42, 23, 26, 41, 26, 41, 9, 59, 9, 59, 57),),
    "ledge": (
        shape(4, 58, 4, 52, 36, 52, 36, 32, 28, 28, 28, 20, 60, 20, 60, 58),
        *arrow(line(14, 42, 14, 19, width=6), 10),
    ),
    "ladder": (
        line(17, 5, 17, 59),
        line(47, 5, 47, 59),
        *(line(17, y, 47, y, width=6) for y in (16, 32, 48)),
    ),
    "pinned": turned(
        35,
        block(20, 2, 44, 7),
        shape(25, 7, 39, 7, 41, 28, 50, 38, 14, 38, 23, 28),
        shape(29, 38, 35, 38, 32, 65),
    ),
    "prone": (
        disc(11, 35, 8),
        line(26, 40, 38, 41, width=12),
        line(38, 41, 49, 32, 58, 43),
        line(4, 55, 60, 55, width=5),
        star(27, 16, 10, 4, 4),
    ),
    "revealed": (
        *EYE,
        *(mark for angle in (-40, 0, 40) for mark in turned(angle, line(32, 2.5, 32, 6, width=5))),
    ),
    "health": (filled(arc(19, 23, 15, 140, 330), arc(45, 23, 15, 210, 400), line(32, 58)),),
    "power": (BOLT,),
    "sight": EYE,
    "flag": (line(13, 6, 13, 58), shape(14, 9, 57, 9, 47, 22, 57, 36, 14, 36)),
    "exit": (line(33, 7, 9, 7, 9, 57, 33, 57), *arrow(line(24, 32, 44, 32, width=9), 14)),
    "skull": SKULL,
    "help": (arc(32, 20, 13, 185, 420, 9), line(38.5, 31.3, 32, 36, 32, 40, width=9), disc(32, 55, 6)),
    "menu": tuple(line(10, y, 54, y, width=8) for y in (14, 32, 50)),
    "log": (*(line(25, y, 56, y) for y in (14, 32, 50)), *(disc(10, y, 5.5) for y in (14, 32, 50))),
    "rotate_left": flipped(*_TURNING),
    "rotate_right": _TURNING,
    "speed": (shape(5, 13, 31, 32, 5, 51, width=3), shape(34, 13, 60, 32, 34, 51, width=3)),
    "undo": (
        *arrow(line(38, 22, 22, 22, width=8), 14),
        arc(38, 38, 16, 270, 450, 8),
        line(38, 54, 18, 54, width=8),
    ),
    "play": (shape(17, 9, 55, 32, 17, 55, width=4),),
    "pause": (block(14, 10, 27, 54), block(37, 10, 50, 54)),
    "step_back": (shape(54, 10, 23, 32, 54, 54, width=4), block(9, 9, 18, 55)),
    "rewind": (shape(59, 13, 33, 32, 59, 51, width=3), shape(30, 13, 4, 32, 30, 51, width=3)),
    "sound": (
        shape(4, 24, 15, 24, 30, 10, 30, 54, 15, 40, 4, 40),
        arc(31, 32, 14, -45, 45, 6),
        arc(31, 32, 26, -48, 48, 6),
    ),
    "warning": (shape(32, 8, 58, 54, 6, 54, width=7), *erased(line(32, 22, 32, 37), disc(32, 48, 4.2))),
    "check": (line(9, 34, 24, 49, 55, 15, width=11),),
    "cross": (line(13, 13, 51, 51, width=11), line(51, 13, 13, 51, width=11)),
    "supplies": (
        shape(27, 26, 37, 26, 49, 36, 53, 47, 48, 56, 16, 56, 11, 47, 15, 36, width=8),
        shape(19, 6, 27, 9, 32, 5, 37, 9, 45, 6, 38, 17, 26, 17, width=3),
        *erased(line(18, 21, 46, 21, width=4)),
    ),
    **ABILITY_ICONS,
    **CRAWL_ICONS,
    **DUNGEON_ICONS,
    **ITEM_ICONS,
    **MARKER_ICONS,
    "cover_half_overlooked": (*moved(39, 39, 0.8, *_SHIELD_HALF), *_FROM_ABOVE),
    "cover_full_overlooked": (*moved(39, 39, 0.8, _SHIELD_FULL), *_FROM_ABOVE),
}
