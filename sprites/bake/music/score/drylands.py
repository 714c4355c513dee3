"""Canyon, scrub and salt: the Climb with a flat second, over a beat of three, three and two."""

from sprites.bake.music import instruments as the
from sprites.bake.music.notation import Part, Score, Section, hold

TUNE = """
d4:3 eb4:1 a4:4 | g4:1 a4 bb4:2 a4:4 | d4:3 eb4:1 a4:2 c5 | bb4:1 a4 g4 f#4 g4:3 r:1
g4:3 a4:1 d5:4 | c5:1 d5 eb5:3 d5:1 c5 bb4 | g4:3 bb4:1 a4 g4 eb4:2 | d4:6 r:2
"""
COUNTER = """
a3:4 f#3:1 g3 a3:2 | bb3:4 f#3:1 g3 a3 c4 | a3:4 f#3 | g3:4 bb3:1 c4 d4:2
bb3:4 g3:1 a3 bb3:2 | eb4:3 c4:1 g3:2 c4 | bb3:4 c4 | a3:3 g3:1 f#3:2 r
"""
CHORDS = "D | Gm/D D | D D7 | Gm | Gm/Bb | Cm | Eb Cm6 | D"
THIRST = """
bb4:6 a4:1 g4 | d5:6 bb4:2 | c5:3 bb4:1 a4:2 g4 | a4:6 r:2
bb4:6 a4:1 g4 | eb5:6 d5:2 | c5:3 eb5:1 g5:2 eb5 | d5:6 r:2
"""
DANCE = """
d5:1 d5 eb5 f#5:2 eb5:1 d5 c5 | d5:3 a4 r:2 | c5:1 c5 d5 eb5:2 d5:1 c5 bb4 | c5:3 g4 r:2
bb4:1 bb4 c5 d5:2 g5:1 f5 d5 | eb5:3 g5 bb5:2 | a5:1 g5 eb5 c5:2 eb5:1 d5 c5 | d5~:6 r:2
"""
REPLIES = """
r:8 | r:3 f#4:1 g4 a4 f#4:2 | g4:4 r | r:3 eb4:1 f4 g4 eb4:2
d4:8 | g4:3 bb4 g4:2 | eb4:3 g4 a4:2 | f#4:6 r:2
"""
PICKED = "L:1 1 3 M 2 3 1 2"
HANDS = "tumba:3 conga conga:1 conga | tumba:3 conga:2 conga:1 tumba:2"
DRIVE = "L!.:1 L. L. L!. L. L. H!. L."
WAR_DRUMS = "d4!:3 d4 a3:1 a3 | d4!:2 a3:1 d4:2 a3:1 d4:.5 d4 a3:1"
JINGLES = "drum+tambourine:1 shaker shaker tambourine shaker shaker tambourine shaker:.5 shaker"

HEAT = Section(
    "D5 | Eb/D | Cm/D | D",
    [
        Part(the.GUITAR, PICKED, "p mp"),
        Part(the.DULCIMER, "a4~:6 r:2 | bb4~:6 g4:2 | eb4~:6 g4:1 eb4 | d4:8", "mp"),
        hold(the.STRINGS, "L+H", "p"),
    ],
    [Part(the.CELLOS, DRIVE, "mp mf"), Part(the.TAIKO, WAR_DRUMS, "mf")],
)
CARAVAN = Section(
    CHORDS,
    [
        Part(the.COR_ANGLAIS, TUNE, "mp mf mp"),
        Part(the.GUITAR, PICKED, "mp"),
        Part(the.DRUMS, HANDS, "p"),
        hold(the.BASSES, "L", "p"),
    ],
    [
        Part(the.CELLOS, DRIVE, "mf"),
        Part(the.VIOLAS, "1+3.:3 1+3. 1+3.:2", "mp mf"),
        Part(the.TAIKO, WAR_DRUMS, "mf"),
    ],
)
MIRAGE = Section(
    "Gm | Bb/F | Cm/Eb | F | Gm | Eb | Cm | Dsus4 D",
    [
        Part(the.FLUTE, THIRST, "mp mf mp", 12),
        Part(the.HARP, "L:1 M 1 2 3 4 5:2", "p mp p"),
        hold(the.STRINGS, "L+1+2+3", "p mp p"),
    ],
    [
        Part(the.HORNS, THIRST, "mf f mf", -12),
        Part(the.VIOLINS, "4!.:1 3. 4. 5!. 3. 5. 4!. 3.", "mp mf"),
        Part(the.TIMPANI, "L:3 L L:2", "mp f"),
        Part(the.DRUMS, JINGLES, "mp"),
    ],
)
WELLS = Section(
    "D | D | Cm | Cm/Eb | Gm | Eb | Cm6/Eb | D",
    [
        Part(the.DULCIMER, DANCE, "mf f mf"),
        Part(the.CLARINET, REPLIES, "p mp"),
        Part(the.GUITAR, "L+1+2+3:3 1+2+3 1+2+3:2", "p"),
        Part(the.PIZZICATO, "L:3 M L:2", "mp"),
        Part(the.DRUMS, HANDS, "mp"),
    ],
    [
        Part(the.VIOLINS, DANCE.replace("~", ""), "mf f"),
        Part(the.TROMBONES, "L+M!.:3 L+M. L+M.:2", "mp mf"),
        Part(the.TAIKO, WAR_DRUMS, "mf f"),
    ],
)
ONWARD = Section(
    CHORDS,
    [
        Part(the.OBOE, TUNE, "mf mf mp", 12),
        Part(the.SOLO_CELLO, COUNTER, "mp mf mp"),
        Part(the.GUITAR, PICKED, "mp"),
        Part(the.DRUMS, HANDS, "mp p"),
        hold(the.STRINGS, "2+3", "p"),
        hold(the.BASSES, "L", "mp"),
    ],
    [
        Part(the.TRUMPET, TUNE, "mf f mf"),
        Part(the.CELLOS, DRIVE, "f"),
        Part(the.TAIKO, WAR_DRUMS, "f"),
        Part(the.DRUMS, JINGLES, "mf"),
    ],
)
DUST = Section(
    "Ebmaj7 | Cm6",
    [
        Part(the.COR_ANGLAIS, "eb4:3 f4:1 bb4:4 | a4:1 g4 eb4:4 r:2", "mp p"),
        Part(the.GUITAR, PICKED, "mp p"),
        hold(the.STRINGS, "L+2+3", "p"),
    ],
    [Part(the.CELLOS, DRIVE, "mf mp"), Part(the.TIMPANI, "L:8 | L:4 L~", "mf")],
)

SCORE = Score(8, 92, [HEAT, CARAVAN, MIRAGE, WELLS, ONWARD, DUST], room=0.7)
