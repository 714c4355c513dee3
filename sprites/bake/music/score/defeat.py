"""Defeat: the Climb falls short on one cello, and the Hearth goes out in the minor."""

from sprites.bake.music import instruments as the
from sprites.bake.music.notation import Part, Score, Section, hold

FALTERING = Section(
    "Dm | Gm Dm | Dm/F Gm | Bb A",
    [
        Part(
            the.SOLO_CELLO, "d3:3 e3:1 a3:4 | g3:1 a3 bb3:2 a3:4 | d3:3 e3:1 bb3:4 | f3:3 d3:1 e3:4", "mf mp"
        ),
        Part(the.TIMPANI, "d2:8 | r | r | r:4 a2~", "p"),
        hold(the.STRINGS, "1+2+3", "pp p"),
        hold(the.BASSES, "L", "p", -12),
    ],
    slowing=0.1,
)
ASHES = Section(
    "Bb | F/A | Gm Eb/G | Dm/A A | Dm",
    [
        Part(the.OBOE, "f5:6 e5:1 d5 | a5:6 f5:2 | g5:3 f5:1 eb5:2 g5 | f5:4 e5 | d5:8", "mp mf pp"),
        Part(the.SOLO_CELLO, "r:2 d4:1 c4 bb3:4 | c4:2 a3:1 bb3 c4:4 | bb3:8 | d4:4 c#4:2 a3 | f3:8", "mp p"),
        Part(the.HARP, "L:2 2 3:4", "p"),
        Part(the.BELLS, "r:8 | r | r | r | d4", "p"),
        hold(the.STRINGS, "1+2+3", "p mp pp"),
        hold(the.BASSES, "L", "p", -12),
    ],
    slowing=0.3,
)

SCORE = Score(8, 62, [FALTERING, ASHES], room=0.82)
