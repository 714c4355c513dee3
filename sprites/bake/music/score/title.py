"""The title: the Climb on horns and then strings, the Hearth, and the Climb on everything."""

from sprites.bake.music import instruments as the
from sprites.bake.music.notation import Part, Score, Section, hold
from sprites.bake.music.score import themes

RISING = "L:1 M 1 2 3 4 3 2"
RIPPLING = "L:1 M 1:.5 2 3 4 L:1 2 3:.5 4 5 6"

DAWN = Section(
    "Dm | G/D | Bb/D | Asus4 A",
    [
        Part(the.FLUTE, "r:8 | r:4 d5:1.5 e5:.5 b5:2 | bb5:2 f5 d5:4 | e5:6 r:2", "p mp p"),
        Part(the.HARP, RISING, "p mp"),
        hold(the.STRINGS, "L+1+2+3", "pp p"),
    ],
)
CALL = Section(
    themes.CLIMB_OPEN_CHORDS,
    [
        Part(the.HORNS, themes.CLIMB_OPEN, "mp mf mf mp"),
        Part(the.HARP, "L:1 M 1 2 L 1 2 3", "p mp p"),
        hold(the.STRINGS, "1+2+3", "p"),
        hold(the.BASSES, "L", "p mp"),
    ],
)
ANSWER = Section(
    themes.CLIMB_CLOSED_CHORDS,
    [
        Part(the.VIOLINS, themes.CLIMB_CLOSED, "mp mf f mf", 12),
        Part(the.CELLOS, themes.CLIMB_COUNTER, "mp mf mp"),
        Part(the.HARP, RIPPLING, "p mp p"),
        hold(the.STRINGS, "1+2+3", "p mp"),
        hold(the.BASSES, "L", "mp"),
    ],
    slowing=0.1,
)
HOME = Section(
    "F | Am | Gm7 | Csus4 C | Dm | Bb | Gm | Asus4 A",
    [
        Part(the.OBOE, themes.HEARTH, "mp mp mf mp"),
        Part(the.CLARINET, themes.HEARTH_COUNTER, "p mp"),
        Part(the.HARP, "L:2 1+2+3 M 1+2+3", "p"),
        hold(the.CELLOS, "L", "pp p"),
    ],
)
GATHERING = Section(
    "Bb | C | Dm Gm/Bb | Asus4 A",
    [
        Part(the.HORNS, "bb3:3 c4:1 f4:4 | c4:3 d4:1 g4:4 | -:2 f4:1 a4 g4:4 | a4:8", "mp f"),
        Part(the.TRUMPET, "r:4 bb4:1.5 c5:.5 f5:2 | r:4 c5:1.5 d5:.5 g5:2 | f5:4 d5 | -:4 c#5", "p f"),
        Part(the.TIMPANI, "L:8 | L | L:4 L | L~:8", "p f"),
        hold(the.TREMOLO, "1+2+3", "p f"),
        hold(the.BASSES, "L", "mp f"),
    ],
    slowing=0.12,
)
SUMMIT = Section(
    themes.CLIMB_CLOSED_CHORDS,
    [
        Part(the.TRUMPET, themes.CLIMB_CLOSED, "mf f mf"),
        Part(the.VIOLINS, themes.CLIMB_CLOSED, "f", 12),
        Part(the.HORNS, themes.CLIMB_COUNTER, "mf f mf"),
        Part(the.HARP, RIPPLING, "mf"),
        Part(the.TIMPANI, "L:8 | r:4 L:3 L:1 | L:8 | r:4 L | L:8 | r | L:4 L~ | L!:8", "mf"),
        Part(the.DRUMS, "cymbal+drum:8 | r | r | r | cymbal+drum | r | r:4 cymbal~ | cymbal+drum:8", "mp"),
        hold(the.CHOIR, "1+2+3", "mp mf"),
        hold(the.TROMBONES, "L", "p mp"),
        hold(the.BASSES, "L", "mf", -12),
    ],
    slowing=0.18,
)
DISTANCE = Section(
    "D | G/D | Gm6/D | Dsus2",
    [
        Part(the.FLUTE, "d5:3 e5:1 a5:4 | b5:4 g5 | bb5:3 a5:1 g5:2 e5 | a5:6 r:2", "mp p"),
        Part(the.HARP, RISING, "mp p"),
        hold(the.STRINGS, "L+1+2+3", "mp pp"),
    ],
    slowing=0.1,
)

SCORE = Score(8, 80, [DAWN, CALL, ANSWER, HOME, GATHERING, SUMMIT, DISTANCE], lufs=-21)
