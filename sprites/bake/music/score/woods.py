"""Forest and parkland: the Climb on tiptoe in E Dorian, the Hearth in a glade, and a round."""

from sprites.bake.music import instruments as the
from sprites.bake.music.notation import Part, Score, Section, hold
from sprites.bake.music.score import themes

TUNE = """
e4.:1 f#4. b4:2 a4.:1 b4. c#5. a4. | b4:2 g4.:1 e4. f#4:2 d4
e4.:1 f#4. b4:2 d5.:1 c#5. b4. a4. | b4:6 r:2
g4.:1 a4. e5:2 d5.:1 e5. f#5. d5. | e5:2 c5.:1 a4. b4:2 g4
a4.:1 b4. c5:2 b4.:1 a4. f#4. d#4. | e4:4 r
"""
COUNTER = """
g3:2 e3 c#3 e3 | g3 b3 a3.:1 g3. f#3:2 | g3:4 f#3 | r:1 g3. a3. b3. d4. c#4. b3. f#3.
e3:2 g3 f#3 a3 | c4:2 e4 e4.:1 d4. b3:2 | c4:2 a3 f#3 b3 | g3.:1 b3. g3. f#3. e3:2 r
"""
CHORDS = "Em A | Em/G Bm | Em Bm7 | G Bm | C D | Am Em | Am B7 | Em"
LEADER = """
c5.:1 d5. g5:6 | r:2 a5.:1 g5. f#5:2 d5 | b4.:1 c#5. f#5:6 | r:2 g5.:1 f#5. e5:2 b4
a4.:1 b4. e5:6 | d5.:1 e5. a5:6 | g5:2 e5 b5 g5 | f#5:6 r:2
"""
FOLLOWER = """
r:4 c4.:1 d4. g4:2 | f#4:4 a4 | r:4 b3.:1 c#4. f#4:2 | g4:8
r:4 a3.:1 b3. e4:2 | f#4:4 d4.:1 e4. f#4:2 | b4:4 g4 | e4:4 d#4:2 r
"""
TIPTOE = "L:2 1+3 L 2+3"
DAPPLE = "r:1 4 6 5 r 4 5 6"
CHASE = "L!.:1 L.:.5 L. L.:1 H. L!. L.:.5 L. L.:1 M."
HUNT = "1+3!.:1.5 1+3.:.5 1+3:2 r:4 | r:2 1+3.:1 1+3. 1+3!:3 r:1"
LOGS = "e4!:2 b3:1 b3 e4:1.5 b3:.5 b3:2 | e4!:2 b3:1 e4 r e4 b3:.5 b3 b3:1"
STICKS = "drum:1 block snare block:.5 block drum:1 drum snare block"

EDGE = Section(
    "Em | A/E | Cmaj7/E | Bsus4 Bm",
    [
        Part(the.PIZZICATO, TIPTOE, "p mp"),
        Part(the.FLUTE, "r:8 | r:4 e6.:.5 f#6. e6.:1 c#6:2 | r:4 e6.:.5 g6. e6.:1 b5:2 | r:8", "p"),
        Part(the.MARIMBA, DAPPLE, "p"),
    ],
    [Part(the.CELLOS, CHASE, "mp mf"), Part(the.TAIKO, LOGS, "mf")],
)
TRAIL = Section(
    CHORDS,
    [
        Part(the.CLARINET, TUNE, "mp mf mp"),
        Part(the.PIZZICATO, TIPTOE, "mp"),
        hold(the.STRINGS, "1+2", "pp"),
    ],
    [Part(the.CELLOS, CHASE, "mf"), Part(the.TAIKO, LOGS, "mf"), hold(the.TREMOLO, "4+6", "p mp")],
)
COMPANY = Section(
    CHORDS,
    [
        Part(the.OBOE, TUNE, "mp mf mp"),
        Part(the.BASSOON, COUNTER, "mp mf"),
        Part(the.PIZZICATO, TIPTOE, "mp"),
        Part(the.DRUMS, "triangle:8 | r | r | r:4 triangle", "p"),
    ],
    [Part(the.CELLOS, CHASE, "mf"), Part(the.HORNS, HUNT, "mf"), Part(the.DRUMS, STICKS, "mp")],
)
GLADE = Section(
    "G | Bm | Am7 | Dsus4 D | Em | C | Am | Bsus4 B",
    [
        Part(the.VIOLINS, themes.HEARTH, "mp mf mf mp", 2),
        Part(the.HORNS, themes.HEARTH_COUNTER, "p mp p", 2),
        Part(the.HARP, "L:1 M 1 2 3 4 3 2", "mp"),
        hold(the.STRINGS, "L+1+2", "p"),
    ],
    [
        Part(the.VIOLAS, "1!.:1 1.:.5 1. 3.:1 1. 2!. 2.:.5 2. 3.:1 2.", "mf f"),
        Part(the.TROMBONES, "L+M:3 L+M.:1 L+M.:2 r", "mp mf"),
        Part(the.TIMPANI, "L:3 L:1 L:4 | L:4 L~", "mf"),
    ],
)
ROUND = Section(
    "Cmaj7 | D/C | Bm7 | Em | Am7 | D/F# | Em | Bsus4 B",
    [
        Part(the.FLUTE, LEADER, "mp mf mp"),
        Part(the.CLARINET, FOLLOWER, "mp"),
        Part(the.MARIMBA, "H:1 1 3 2 H 1 2 3", "p mp"),
        hold(the.BASSES, "L", "p"),
    ],
    [
        Part(the.PIZZICATO, "L!:1 L H L M! L H M", "f"),
        Part(the.TAIKO, LOGS, "mp f"),
        hold(the.TREMOLO, "1+2+3", "p f"),
    ],
)
FAR_SIDE = Section(
    CHORDS,
    [
        Part(the.FLUTE, TUNE, "mf mf mp", 12),
        Part(the.MARIMBA, TUNE, "mp"),
        Part(the.CELLOS, COUNTER, "mp mf mp"),
        Part(the.PIZZICATO, TIPTOE, "mf mp"),
        hold(the.STRINGS, "2+3", "p"),
    ],
    [
        Part(the.TRUMPET, TUNE, "mf f mf"),
        Part(the.TROMBONES, "L+M!.:2 r:1 L+M. L+M.:2 r", "mf"),
        Part(the.TAIKO, LOGS, "f"),
        Part(the.DRUMS, STICKS, "mf"),
    ],
)

SCORE = Score(8, 104, [EDGE, TRAIL, COMPANY, GLADE, ROUND, FAR_SIDE], room=0.65)
