"""The camp: the Hearth as a slow waltz for a few players, with a memory of the Climb between."""

from sprites.bake.music import instruments as the
from sprites.bake.music.notation import Part, Score, Section, hold

TUNE = """
b4:4 a4:1 g4 | d5:4 b4:2 | c5:3 b4:1 a4 g4 | a4:5 r:1
b4:4 a4:1 g4 | e5:4 d5:2 | c5:2 b4:3 g4:1 | a4:4 b4:1 d5
g5:4 f#5:1 e5 | d5:4 b4:2 | c5:2 e5:3 c5:1 | b4:4 g4:2
a4:3 b4:1 c5:2 | e5:2 g4 c5 | b4:4 a4:2 | g4:5 r:1
"""
COUNTER = """
g3:2 b3 d4 | d4:3 f#4:1 d4:2 | c4:4 e4:2 | f#4:1 e4 d4:2 f#4
g4:2 e4 b3 | c4:1 d4 e4:2 c4 | e4:6 | f#4:2 e4 d4
e4:2 c4 e4 | g4:1 f#4 g4:2 d4 | e4:2 c4 a3 | g3:1 a3 b3:2 e4
c4:4 a3:2 | g3:2 e4 c4 | d4:4 c4:2 | b3:6
"""
CHORDS = """
G | Bm | Am7 | D | Em | C | Am:2 Em/G | D/F#
C | G/B | Am | Em | F | C/E | G/D:4 D7 | G
"""
MEMORY = """
e4:3 f#4:1 b4:2 | a4:1 b4 c#5:2 a4 | b4:4 d5:2 | b4:5 r:1
g4:3 a4:1 e5:2 | d5:1 e5 f#5:2 d5 | e5:3 d5:1 c5:2 | b4:4 g4:2
a4:3 b4:1 e5:2 | c5:4 a4:2 | g4:6 | f#4:4 r:2
"""
PICKED = "L:1 1 2 3 2 1"

KINDLING = Section(
    "G | C/G | G | Dsus4:4 D",
    [Part(the.GUITAR, "L:1 1 2 3 2 1 | L 1 2 4:3 | L:1 1 2 3 2 1 | L 1 3:2 2", "mp mf mp")],
)
SONG = Section(
    CHORDS,
    [
        Part(the.CLARINET, TUNE, "mp mp mf mp"),
        Part(the.GUITAR, "L:2 1+2+3 2+3 | L:1 1 2 3 1+2:2", "mp"),
        Part(the.PIZZICATO, "L:6", "p", -12),
    ],
    slowing=0.08,
)
THE_ROAD = Section(
    "Em | A/C# | G/D | Bm | C | D | Am | Em | Am/C | F | Dsus4 | D",
    [
        Part(the.COR_ANGLAIS, MEMORY, "mp mf p"),
        Part(the.HARP, "L:1 M 2 3 4:2 | L:1 M 1 2 3:2", "p mp p"),
        hold(the.STRINGS, "L+1+2+3", "pp p pp"),
    ],
    slowing=0.15,
)
DUET = Section(
    CHORDS,
    [
        Part(the.FLUTE, TUNE, "mp mf mf mp", 12),
        Part(the.SOLO_CELLO, COUNTER, "mp mp mf p"),
        Part(the.GUITAR, PICKED, "mp"),
        Part(the.PIZZICATO, "L:4 M:2 | L:6", "p", -12),
        hold(the.STRINGS, "2+3", "pp p pp"),
    ],
    slowing=0.12,
)
EMBERS = Section(
    "C/G | Cm6/G | G | Dsus4:4 D",
    [
        Part(the.CELESTA, "e5:4 d5:1 c5 | g5:4 eb5:2 | d5:6 | r", "mp p"),
        Part(the.GUITAR, PICKED, "mp p"),
    ],
    slowing=0.1,
)

SCORE = Score(6, 88, [KINDLING, SONG, THE_ROAD, DUET, EMBERS], room=0.55)
