"""Coast and marsh: a boat song in B minor on the Climb, with the Hearth as a break in the cloud."""

from sprites.bake.music import instruments as the
from sprites.bake.music.notation import Part, Score, Section, hold

_TUNE = """
b3:2 c#4:1 f#4:3 | e4:1 f#4 g4 f#4:3 | b4:3 a4:2 f#4:1 | e4:5 r:1
d4:2 e4:1 b4:3 | a4:1 b4 c#5 d5:2 a4:1
"""
_CHORDS = "Bm | Em/B Bm | G D/F# | A | G | A D/F# |"
OUTWARD = _TUNE + "b4:2 g4:1 e4:2 g4:1 | f#4:5 r:1"
INWARD = _TUNE + "b4:2 g4:1 c#5:2 a#4:1 | b4:5 r:1"
COUNTER = """
d4:3 d4:1 c#4 b3 | g3:3 b3:1 c#4 d4 | d4:3 f#4:2 d4:1 | c#4:2 b3:1 a3 b3 c#4
b3:3 g3:1 b3 d4 | c#4:3 f#4 | g4:2 e4:1 e4:3 | d4:5 r:1
"""
SUNLIGHT = """
f#5:4 e5:1 d5 | a5:5 f#5:1 | g5:2 f#5:1 e5:2 d5:1 | e5:6
f#5:4 e5:1 d5 | b5:5 a5:1 | g5:2 f#5:1 e5:2 g5:1 | f#5:5 r:1
"""
GULLS = (
    "r:3 d4:1 e4 f#4 | c#4:3 f#4 | b4:3 g4 | e4:1 f#4 g4 a4:3 | f#4:3 d4 | g4:2 a4:1 b4:3 | b4:6 | -:3 a#4"
)
REEDS = """
g3:2 a3:1 d4:3 | e4:3 d4:2 bb3:1 | b3:2 c#4:1 f#4:3 | e4:3 d4:2 b3:1
e3:2 f#3:1 b3:3 | c4:2 d4:1 g4:3 | f#4:3 c#4:2 b3:1 | a#3:5 r:1
"""
LAPPING = "L:1 M 2 L 3 2"
WAVES = "L:.5 M 1 2 3 4 5 4 3 2 1 M"
OARS = "L!.:1 L.:.5 L. L.:1 L!. L.:.5 L. H.:1"
SPRAY = "1.:.5 2. 3. 2. 3. 4. 1. 2. 3. 4. 3. 2."
SURF = "b3!:1.5 b3:.5 f#3:1 b3 f#3 f#3 | b3!:1.5 b3:.5 f#3:1 b3:.5 b3 f#3 f#3 b3:1"
SNARE = "drum+snare:1 snare:.5 snare snare:1 snare! snare:.5 snare snare:1 | drum+snare:3 snare~"

TIDE = Section(
    "Bsus2 | Gmaj7/B",
    [Part(the.HARP, WAVES, "p mp"), hold(the.STRINGS, "L+2+3", "pp p")],
    [Part(the.CELLOS, OARS, "mf"), Part(the.TAIKO, SURF, "mf")],
)
CASTING_OFF = Section(
    _CHORDS + "Em | F#sus4 F#",
    [
        Part(the.CLARINET, OUTWARD, "mp mf mp"),
        Part(the.HARP, LAPPING, "mp"),
        hold(the.BASSES, "L", "p"),
    ],
    [Part(the.CELLOS, OARS, "mf"), Part(the.TAIKO, SURF, "mf"), hold(the.TREMOLO, "4+5", "p mf")],
)
OPEN_WATER = Section(
    _CHORDS + "Em F# | Bm",
    [
        Part(the.FLUTE, INWARD, "mp mf mp", 12),
        Part(the.SOLO_CELLO, COUNTER, "mp"),
        Part(the.HARP, LAPPING, "mp"),
        hold(the.STRINGS, "L+2+3", "p"),
    ],
    [
        Part(the.VIOLAS, SPRAY, "mp mf"),
        Part(the.TROMBONES, "L+M!.:2 L+M.:1 L+M:3", "mp"),
        Part(the.TAIKO, SURF, "mf"),
    ],
)
CLEARING = Section(
    "D | F#m | Em7 | A/C# | Bm | G | Em | F#sus4 F#",
    [
        Part(the.VIOLINS, SUNLIGHT, "mp mf mf mp"),
        Part(the.HORNS, GULLS, "p mp p"),
        Part(the.HARP, WAVES, "p mp p"),
        hold(the.STRINGS, "1+2+3", "p"),
        hold(the.BASSES, "L", "mp"),
    ],
    [
        Part(the.TRUMPET, SUNLIGHT, "mf f mf", -12),
        Part(the.CELLOS, OARS, "f"),
        Part(the.TIMPANI, "L:3 L:2 L:1", "mf"),
        Part(the.DRUMS, SNARE, "mp"),
    ],
)
MIST = Section(
    "Gmaj7 | Gm6 | Bm | E7 | Em7 | Cmaj7 | F#sus4 | F#",
    [
        Part(the.BASSOON, REEDS, "mp mf mp"),
        Part(the.CELESTA, "r:3 6:1 5 4 | r:2 4:1 6:3", "p mp p"),
        hold(the.STRINGS, "L+4+5+6", "pp p"),
    ],
    [
        Part(the.PIZZICATO, "L!:1 H:.5 H M:1 L! H:.5 H M:1", "mf f"),
        Part(the.TIMPANI, "L:5 L:1 | L:3 L~", "mp f"),
        hold(the.TREMOLO, "1+2+3", "p f"),
    ],
)
LANDFALL = Section(
    _CHORDS + "Em F# | Bm",
    [
        Part(the.OBOE, INWARD, "mf mf p", 12),
        Part(the.CLARINET, INWARD, "p mp p"),
        Part(the.CELLOS, COUNTER, "mp mp p"),
        Part(the.HARP, "L:.5 M 1 2 3 4 L 1 2 3 4 5", "mp p"),
        hold(the.BASSES, "L", "mp p"),
    ],
    [
        Part(the.HORNS, INWARD, "f mf"),
        Part(the.VIOLINS, SPRAY, "mf mp", 12),
        Part(the.TAIKO, SURF, "f mf"),
        Part(the.DRUMS, SNARE, "mp"),
    ],
)

SCORE = Score(6, 68, [TIDE, CASTING_OFF, OPEN_WATER, CLEARING, MIST, LANDFALL], room=0.8)
