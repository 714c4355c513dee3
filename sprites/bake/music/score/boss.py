"""A boss: the Shadow in 7/8 on low brass, and the Climb fighting back on the trumpet."""

from sprites.bake.music import instruments as the
from sprites.bake.music.notation import Part, Score, Section, hold

SHADOW = """
d3:3 eb3:1 ab3:3 | g3:1 f3 eb3:2 d3:3 | f3:3 g3:1 db4:3 | c4:1 bb3 g3:2 a3:3
d3:3 eb3:1 ab3:3 | g3:1 ab3 bb3:2 c4:3 | db4:3 c4:1 bb3:2 g3:1 | a3:6 r:1
"""
SHRIEK = """
a5:4 c6:3 | c6:2 g5 a5:1 g5 a5 | a5:4 bb5:3 | bb5:2 d6 c#6:1 e6 c#6
f5:4 f5:1 g5 ab5 | bb5:2 g5 eb6:3 | db6:2 f6 db6:3 | c#6:2 e6 a5:3
"""
SHADOW_CHORDS = """
Dm:4 Fm | Cm/G:4 Dm/F | Dm:4 Bbm | Gm/Bb:4 A
Dm:4 Fm | Eb:4 Ab | Bbm:4 Gdim/Bb | A
"""
CLIMB = """
d4:3 e4:1 a4:3 | g4:1 a4 b4:2 a4:3 | d4:3 e4:1 a4:2 c5:1 | b4:3 g4:1 a4:3
f4:3 g4:1 d5:3 | c5:1 d5 e5:2 f5 e5:1 | d5:3 bb4:1 g4:2 d5:1 | e5:4 c#5:3
"""
RALLY = """
f3:4 f3:1 a3 c4 | d4:4 f4:1 e4 d4 | a3:4 f3:2 c4:1 | d4:2 b3 f4:1 e4 c4
d4:4 f4:1 d4 bb3 | g3:4 a3:2 c4:1 | bb3:2 d4 g4:3 | d4:4 e4:3
"""
CLIMB_CHORDS = "Dm | G:4 Dm | Dm:4 F/A | G:4 Dm/F | Bb | C:4 F | Gm/Bb | Asus4:4 A"
LOOMING = "bb3:3 c4:1 f4:3 | db4:7 | d4:3 e4:1 a4:3 | f4:7 | f4:3 g4:1 c5:3 | ab4:7 | g4:4 bb4:3 | a4:4 c#5:3"
RIFF = "L!.:1 L. H. L. L!. M. H."
STAMP = "L:2 L L:3"
WHIRL = "1!.:1 2. 3. 2. 4!. 3. 2."
WAR_DRUMS = "d4!:2 d4 d4!:1 a3 a3 | d4!:1 a3 d4 a3 d4!:1 a3:.5 a3 d4:1"
BATTERY = """
cymbal+drum:2 snare drum:1 snare snare | drum:2 snare drum:1 snare:.5 snare snare:1
drum:2 snare drum:1 snare snare | drum:2 snare snare~:3
"""

APPROACH = Section(
    "D5 | D5:4 Eb/D | D5 | D5:4 Ab/Eb",
    [
        Part(the.CELLOS, RIFF, "mf f"),
        Part(the.TIMPANI, STAMP, "mp mf"),
        Part(the.BELLS, "d4:7 | r", "mf"),
        hold(the.TREMOLO, "1+2+3", "p mf"),
    ],
    [Part(the.TAIKO, WAR_DRUMS, "mf f"), Part(the.TUBA, "L.:2 L. L:3", "mf", -12)],
)
MENACE = Section(
    SHADOW_CHORDS,
    [
        Part(the.TROMBONES, SHADOW, "f"),
        Part(the.CELLOS, RIFF, "mf"),
        Part(the.TIMPANI, "L:4 L:3", "mp"),
        hold(the.TREMOLO, "4+5+6", "p mp"),
        hold(the.BASSES, "L", "mf", -12),
    ],
    [Part(the.TAIKO, WAR_DRUMS, "f"), Part(the.VIOLAS, WHIRL, "mf f")],
)
ONSLAUGHT = Section(
    SHADOW_CHORDS,
    [
        Part(the.TROMBONES, SHADOW, "f"),
        Part(the.HORNS, SHADOW, "mf", 12),
        Part(the.VIOLINS, SHRIEK, "mf f"),
        Part(the.CELLOS, RIFF, "f"),
        hold(the.BASSES, "L", "mf", -12),
    ],
    [
        Part(the.TAIKO, WAR_DRUMS, "f"),
        Part(the.DRUMS, BATTERY, "mp"),
        Part(the.CHOIR, "1+2+3!:4 1+2+3:3", "mf f"),
    ],
)
DEFIANCE = Section(
    CLIMB_CHORDS,
    [
        Part(the.TRUMPET, CLIMB, "f"),
        Part(the.HORNS, RALLY, "mf"),
        Part(the.PIZZICATO, STAMP, "f"),
        hold(the.STRINGS, "1+2+3", "mf"),
        hold(the.BASSES, "L", "mf"),
    ],
    [
        Part(the.VIOLINS, WHIRL, "mf f", 12),
        Part(the.TIMPANI, STAMP, "f"),
        Part(the.DRUMS, BATTERY, "mp"),
    ],
)
CIRCLING = Section(
    "Bbm | Bbm/F | Dm | Dm/A | Fm | Fm/C | Eb | A",
    [
        Part(the.COR_ANGLAIS, LOOMING, "mp f"),
        Part(the.PIZZICATO, RIFF, "mp f"),
        Part(the.BELLS, "f4:7 | r | a4 | r | c5 | r | bb4 | a4", "p mf"),
        hold(the.CHOIR, "1+2+3", "p mf"),
    ],
    [
        Part(the.TAIKO, "d4:4 a3:1 a3 a3 | d4:2 d4 a3:3", "mp f"),
        Part(the.TUBA, "L:4 L.:3", "mp f", -12),
        hold(the.TREMOLO, "4+5+6", "p f"),
    ],
)
LAST_STAND = Section(
    CLIMB_CHORDS,
    [
        Part(the.TRUMPET, CLIMB, "f ff"),
        Part(the.VIOLINS, CLIMB, "f", 12),
        Part(the.TROMBONES, RALLY, "mf f"),
        Part(the.CELLOS, RIFF, "f"),
        hold(the.CHOIR, "1+2+3", "mf"),
        hold(the.BASSES, "L", "mf", -12),
    ],
    [
        Part(the.HORNS, "1+3!.:2 1+3. 1+3:3", "mf"),
        Part(the.TAIKO, WAR_DRUMS, "f"),
        Part(the.DRUMS, BATTERY, "mf"),
    ],
)
DEADLOCK = Section(
    "Bb | Eb/G | Bbm/F | A/E",
    [
        Part(the.HORNS, "d5:4 bb4:3 | eb5:4 bb4:3 | db5:4 bb4:3 | c#5:4 a4:3", "f mf"),
        Part(the.CELLOS, RIFF, "f mf"),
        hold(the.TREMOLO, "1+2+3", "f mp"),
    ],
    [Part(the.TIMPANI, "L:2 L L:3 | L:4 L~:3", "f"), Part(the.TUBA, "L.:2 L. L:3", "f mf", -12)],
)

SCORE = Score(
    7, 138, [APPROACH, MENACE, ONSLAUGHT, DEFIANCE, CIRCLING, ONSLAUGHT, LAST_STAND, DEADLOCK], lufs=-22
)
