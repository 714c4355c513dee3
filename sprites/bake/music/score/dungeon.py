"""The dungeon: the Shadow, the Climb over a bass that sinks by semitones, and a far-off Hearth."""

from sprites.bake.music import instruments as the
from sprites.bake.music.notation import Part, Score, Section, hold
from sprites.bake.music.score import themes

STAIRS = "Dm | A/C# | F/C | G/B | Gm/Bb | Dm/A | Eb/G | Asus4 A"
TORCH = """
d4:3 e4:1 a4:4 | -:2 g4:1 f4 e4:3 r:1 | f4:3 g4:1 c5:4 | d5:2 b4 g4 d4:1 r
g4:3 a4:1 d5:4 | -:2 a4 f4:3 d4:1 | eb4:3 g4:1 bb4:4 | a4:6 r:2
"""
GROPING = """
r:2 a3:1 g3 f3:2 d3 | e3:2 a3 c#4:3 a3:1 | a3:4 a3:1 g3 f3 a3 | g3:2 b3 d4:4
-:4 bb3:1 a3 g3 e3 | f3:2 a3 a3:1 d4 f4:2 | g4:3 eb4:1 bb3:2 g3 | d4:4 c#4:2 r
"""
DAYLIGHT = """
f5:6 e5:1 d5 | a5:6 f5:2 | g5:3 f5:1 e5:2 d5 | e5:8
f5:6 e5:1 d5 | bb5:6 a5:2 | g5:2 bb5 eb6:3 d6:1 | c#6:6 r:2
"""
DRIPS = "r:3 6:2 4:3 | r:5 5:1 4:2"
# The fight moves in sixteenths, so that the same slow bars go twice as fast.
SCUTTLE = "L!.:.5 L. L. H!. L. L. M!. L. L!. L. L. H!. L. L. M!. H."
BLADES = "4!.:.5 3. 2. 4!. 3. 2. 4!. 3. 5!. 3. 2. 5!. 3. 2. 4!. 3."
POUNDING = "d4!:1.5 a3 a3:1 d4!:1.5 a3 a3:.5 a3 | d4!:1.5 a3 a3:1 d4! a3:.5 a3 d4 a3 d4 d4"
CHAINS = "drum:2 snare:1.5 snare:.5 drum:1 drum snare:2 | drum:2 snare:1.5 snare:.5 drum:2 snare~"

THRESHOLD = Section(
    themes.SHADOW_CHORDS,
    [
        Part(the.BASSOON, themes.SHADOW, "mp mf mp"),
        Part(the.BELLS, "d4:8 | r | f4 | r:4 a4", "p"),
        hold(the.STRINGS, "1+2+3", "pp p"),
        hold(the.BASSES, "L", "p", -12),
    ],
    [Part(the.CELLOS, SCUTTLE, "mf"), Part(the.TAIKO, POUNDING, "mf")],
)
DESCENT = Section(
    STAIRS,
    [
        Part(the.SOLO_CELLO, GROPING, "mp mf mp"),
        Part(the.HARP, DRIPS, "mp"),
        Part(the.PIZZICATO, "L:1 L:7", "mp", -12),
        hold(the.CHOIR, "1+2+3", "pp p"),
        hold(the.STRINGS, "L", "p"),
    ],
    [
        Part(the.VIOLINS, BLADES, "mp mf"),
        Part(the.TROMBONES, "L!.:1.5 L. L.:1 L:3 r:1", "mf"),
        Part(the.TAIKO, POUNDING, "mf"),
    ],
)
SHAFT = Section(
    "Dm | F/C | Gm6/Bb | Am/C | Bb | Gm | Eb | A",
    [
        Part(the.CELESTA, DAYLIGHT, "mf"),
        Part(the.FLUTE, DAYLIGHT, "pp p pp", -12),
        Part(the.HARP, "L:2 M 1 3", "mp"),
        hold(the.STRINGS, "L+1+2+3", "pp p"),
    ],
    [
        Part(the.HORNS, DAYLIGHT, "mf f", -12),
        Part(the.CELLOS, SCUTTLE, "mf f"),
        Part(the.TIMPANI, "L:1.5 L L:1 L:4 | L:1.5 L L:1 L:2 L~", "mf"),
    ],
)
DEPTHS = Section(
    STAIRS,
    [
        Part(the.COR_ANGLAIS, TORCH, "p mf mp"),
        Part(the.SOLO_CELLO, GROPING, "p mp"),
        Part(the.CELESTA, DRIPS, "p", 12),
        hold(the.CHOIR, "1+2+3", "pp p p"),
        hold(the.BASSES, "L", "p mp", -12),
    ],
    [
        Part(the.VIOLINS, TORCH, "mf f mf", 12),
        Part(the.CELLOS, SCUTTLE, "f"),
        Part(the.TAIKO, POUNDING, "f"),
        Part(the.DRUMS, CHAINS, "mp mf"),
    ],
)
LAIR = Section(
    themes.SHADOW_CHORDS,
    [
        Part(the.HORNS, themes.SHADOW, "mp mf p"),
        Part(the.TIMPANI, "L:8 | r | L | r:4 L~", "p"),
        hold(the.TREMOLO, "4+5+6", "pp p pp"),
        hold(the.BASSES, "L", "mp p", -12),
    ],
    [
        Part(the.TROMBONES, themes.SHADOW, "f mf"),
        Part(the.VIOLAS, BLADES, "mf"),
        Part(the.DRUMS, CHAINS, "mf mp"),
    ],
)

SCORE = Score(8, 66, [THRESHOLD, DESCENT, SHAFT, DEPTHS, LAIR], room=0.88)
