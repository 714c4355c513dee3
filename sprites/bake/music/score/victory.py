"""Victory: the Climb reaches its top in D major, and the Hearth comes home."""

from sprites.bake.music import instruments as the
from sprites.bake.music.notation import Part, Score, Section, hold

TOP = "d4:3 e4:1 a4:4 | g4:1 a4 b4:2 a4:4 | f4:3 g4:1 d5:4 | c5:1 d5 e5:2 g5 e5 | f#5:8 | -:4 r"
HORN_CALL = (
    "f#3:4 a3:1 d4 f#4:2 | d4:4 f#4:1 e4 d4:2 | d4:4 bb3:1 c4 f4:2 | e4:2 g4 c5:4 | a4:2 d4:1 e4 a4:4 | -:4 r"
)
HOME = """
f#5:6 e5:1 d5 | a5:6 f#5:2 | g5:3 f#5:1 e5:2 d5 | e5:6 r:2
f#5:6 e5:1 d5 | b5:6 a5:2 | g5:2 b4 e5:3 c#5:1 | d5:8 | -:8
"""
COUNTER = """
r:2 a3:1 b3 d4:2 a3 | r:2 c#4:1 b3 c#4:2 a3 | b3:6 g3:2 | d4:4 c#4
d4:3 c#4:1 b3:2 f#3 | r:2 d4:1 e4 d4:2 b3 | e4:4 c#4:2 a3 | b3:4 g3 | f#3:8
"""

FANFARE = Section(
    "D | G D/F# | Bb | C | D | D",
    [
        Part(the.TRUMPET, TOP, "mf f f"),
        Part(the.VIOLINS, TOP, "mp f mf", 12),
        Part(the.HORNS, HORN_CALL, "mf f mf"),
        Part(the.TIMPANI, "d3:7 a2:1 | g2:4 d3 | bb2:8 | c3:4 c3~ | d3!:8 | r", "mf f"),
        Part(the.DRUMS, "r:8 | r | r | r:4 cymbal~ | cymbal+drum:8 | r", "mp"),
        Part(the.BELLS, "r:8 | r | r | r | d5:2 a4 f#4 a4 | d4:8", "mf"),
        hold(the.STRINGS, "1+2+3", "mp f mp"),
        hold(the.TROMBONES, "L", "mp mf p"),
    ],
    slowing=0.12,
)
RETURN = Section(
    "D | F#m | Em7 | Asus4 A | Bm | G | Em7/G A7 | G/D | D",
    [
        Part(the.FLUTE, HOME, "mf mf p"),
        Part(the.CELLOS, COUNTER, "mp mp p"),
        Part(the.HARP, "L:1 M 1 2 L 2 3 4 |" * 8 + "L:.5 M 1 2 3 4 5 6:4.5", "mp p"),
        hold(the.STRINGS, "L+1+2+3", "p mp pp"),
    ],
    slowing=0.35,
)

SCORE = Score(8, 96, [FANFARE, RETURN], lufs=-21)
