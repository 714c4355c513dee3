"""Steppe and mountain: the Climb as a riding song in 6/8, around a wide view on the violins."""

from sprites.bake.music import instruments as the
from sprites.bake.music.notation import Part, Score, Section, hold

TUNE = """
d4:2 e4:1 a4:3 | g4:1 a4 b4 a4:3 | d4:2 e4:1 a4:2 c5:1 | b4:2 g4:1 e4:3
f4:2 g4:1 c5:3 | b4:1 c5 d5 b4:2 g4:1 | a4:2 f4:1 g4:2 c4:1 | e4:5 r:1
d4:2 e4:1 a4:3 | g4:1 a4 b4 a4:3 | a4:2 b4:1 e5:3 | d5:1 e5 f5 e5:2 c5:1
d5:3 a4:2 c5:1 | b4:2 g4:1 d4:2 g4:1 | f4:1 g4 a4 g4:2 e4:1 | d4:5 r:1
"""
COUNTER = """
f3:3 f3:1 a3 c4 | b3:3 d4:1 c4 a3 | f3:3 e3:2 a3:1 | b3:3 b3:1 a3 g3
a3:3 a3:1 g3 a3 | b3:3 d4 | f4:2 d4:1 e4:3 | c4:1 b3 a3 c4 b3 g3
f3:3 f3:1 a3 c4 | b3:3 d4:1 e4 f4 | e4:3 c4:1 b3 c4 | d4:3 g3
f3:1 a3 d4 f4:3 | d4:3 b3 | c4:5 g3:1 | f3:3 a3:2 r:1
"""
CHORDS = """
Dm | G Dm | Dm Am | Em/G | F | G | Dm C | Am
Dm | G Dm | Am | Bb C | Dm/F | G | F/A C | Dm
"""
VIEW = """
f5:6 | e5:3 c5 | d5:3 f5:2 g5:1 | a5:6 | bb5:3 a5:2 g5:1 | a5:3 f5 | g5:3 d5:2 f5:1 | e5:6
f5:6 | e5:3 g5 | a5:3 c6:2 a5:1 | b5:6 | bb5:3 f5:2 d5:1 | g5:3 f5:2 d5:1 | e5:6 | -:3 r
"""
ECHOES = """
r:3 bb3:1 c4 f4 | g4:6 | f4 | r:3 f4:1 g4 c5 | d5:3 g4 | f4:3 a4 | bb4:6 | g4:3 c4:1 d4 e4
d4:3 bb3:1 c4 f4 | g4:3 e4 | f4:6 | r:3 g4:1 a4 d5 | d5:3 bb4 | bb4:3 d4 | -:3 e4 | c#4:5 r:1
"""
# These fall where the tune rests on a long note.
BUGLE = """
r:6 | r:3 d5.:1 d5. f5. | r:6 | r:3 e5.:1 e5. g5. | r:6 | r | r | a4.:1 a4. c5. e5:3
r:6 | r:3 d5.:1 d5. f5. | a5:3 r | r:6 | f5:3 d5 | d5:6 | c5:3 e5 | f5.:1 a4. d5. f5:3
"""
TROT = "L:1 M 2 3 2 1"
GALLOP = "L!.:2 L.:1 L. L. L."
HOOVES = "d4!:2 a3:1 d4:2 a3:1 | d4!:2 a3:1 d4 a3 a3"
SNARE = """
drum+snare:2 snare:.5 snare snare:1 snare snare | snare:2 snare:1 snare!:3
drum+snare:2 snare:.5 snare snare:1 snare snare | snare:3 snare~
"""

SADDLING = Section(
    "Dm | C/D | G/D | Dsus2",
    [
        Part(the.HARP, TROT, "mp"),
        Part(the.CLARINET, "r:6 | r:3 g4:1 a4 c5 | b4:6 | a4:4 r:2", "p mp p"),
        hold(the.STRINGS, "L+2+3", "p"),
    ],
    [Part(the.CELLOS, GALLOP, "mf"), Part(the.TAIKO, HOOVES, "mf")],
)
RIDE = Section(
    CHORDS,
    [
        Part(the.HORNS, TUNE, "mp mf mf mp"),
        Part(the.HARP, "L:1 M 2 L 2 3", "mp"),
        Part(the.PIZZICATO, "L:3 L | L:6", "mp", -12),
        hold(the.STRINGS, "1+2+3", "pp p"),
    ],
    [
        Part(the.CELLOS, GALLOP, "mf"),
        Part(the.VIOLINS, "r:1 4. 5. 6. 5. 4. | 6!.:2 4.:1 5!.:2 4.:1", "mp mf"),
        Part(the.TAIKO, HOOVES, "mf"),
    ],
)
OUTLOOK = Section(
    "Bb | C/Bb | Bb | F/A | Gm | Dm | Gm7 | C | Bb | C/Bb | F/A | G | Bb/F | Gm/Bb | Asus4 | A",
    [
        Part(the.VIOLINS, VIEW, "mp mf mf f mp"),
        Part(the.HORNS, ECHOES, "p p mp p"),
        Part(the.HARP, "L:1 M 1 2 3 4 | L:1 5 4 3:3", "p mp p"),
        hold(the.STRINGS, "1+2+3", "p"),
        hold(the.BASSES, "L", "p mp"),
    ],
    [
        Part(the.VIOLAS, "1!.:1 1. 3. 2!. 2. 3.", "mf f"),
        Part(the.TROMBONES, "L+M:2 L+M.:1 r:3 | L+M.:2 L+M. L+M.", "mp mf"),
        Part(the.TIMPANI, "L:5 L:1 | L:6 | L:5 L:1 | L:3 L~", "mf f"),
        Part(the.DRUMS, SNARE, "p mf"),
    ],
)
HOMEWARD = Section(
    CHORDS,
    [
        Part(the.FLUTE, TUNE, "mf mf f mp", 12),
        Part(the.CELLOS, COUNTER, "p mp p"),
        Part(the.HARP, "L:1 2 3 L 3 4", "mp"),
        Part(the.PIZZICATO, "L:3 L", "mp", -12),
        hold(the.STRINGS, "2+3", "p"),
    ],
    [
        Part(the.TRUMPET, BUGLE, "mf f"),
        Part(the.TROMBONES, "L+M!.:3 L+M.:2 L+M.:1", "mp mf"),
        Part(the.VIOLAS, "1.:1 2. 3. 1. 2. 3.", "mf"),
        Part(the.TAIKO, HOOVES, "mf f"),
        Part(the.DRUMS, SNARE, "mp"),
    ],
)
DISMOUNTING = Section(
    "Bb | F/A | Gm7 | Asus4 Am",
    [
        Part(the.CLARINET, "bb3:2 c4:1 f4:3 | f4:2 g4:1 c5:3 | bb4:3 f4 | e4:5 r:1", "mp p"),
        Part(the.HARP, TROT, "mp p"),
        hold(the.STRINGS, "L+2+3", "p"),
    ],
    [Part(the.CELLOS, GALLOP, "f mf"), Part(the.TIMPANI, "L:6 | L | L | L~", "mf")],
)

SCORE = Score(6, 96, [SADDLING, RIDE, OUTLOOK, HOMEWARD, DISMOUNTING])
