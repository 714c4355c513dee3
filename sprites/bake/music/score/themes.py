"""The three themes. A piece that changes a theme's metre or mode writes out its own version."""

# The Climb: a step and a leap, tried three times, each higher than the last. In D Dorian.
_CLIMB = """
d4:3 e4:1 a4:4 | g4:1 a4 b4:2 a4:4 | d4:3 e4:1 a4:2 c5 | b4:3 g4:1 a4:4 | f4:3 g4:1 d5:4
"""
_CLIMB_CHORDS = "Dm | G Dm | Dm F/A | G Dm/F | Bb |"
CLIMB_OPEN = _CLIMB + "c5:1 d5 e5:2 c5 a4 | bb4:3 a4:1 g4:2 f4 | e4:6 r:2"
CLIMB_OPEN_CHORDS = _CLIMB_CHORDS + "C F | Gm Gm7 | Asus4 A"
CLIMB_CLOSED = _CLIMB + "c5:1 d5 e5:2 f5:3 e5:1 | d5:3 bb4:1 c5:2 e5 | d5:8"
CLIMB_CLOSED_CHORDS = _CLIMB_CHORDS + "C F | Gm C | D"
CLIMB_COUNTER = """
f3:4 f3:1 g3 a3 c4 | d4:4 f4:1 e4 d4 c4 | a3:4 f3:2 c4 | d4:2 b3 f4:1 e4 d4 c4
d4:4 f4:1 d4 bb3 a3 | g3:4 a3:2 c4 | bb3:2 d4 e4 g4 | f#4:2 e4:1 d4 a3:4
"""

# The Hearth: a long note that sinks and is lifted again. In F; the camp has it as a waltz.
HEARTH = """
a4:6 g4:1 f4 | c5:6 a4:2 | bb4:3 a4:1 g4:2 f4 | g4:6 r:2
a4:6 g4:1 f4 | d5:6 c5:2 | bb4:2 d5 g5:3 f5:1 | e5:6 r:2
"""
HEARTH_COUNTER = """
r:2 c4:1 d4 f4:2 c4 | r:2 e4:1 d4 e4:2 c4 | d4:6 bb3:2 | f4:4 e4
f4:3 e4:1 d4:2 a3 | r:2 f4:1 g4 f4:2 d4 | g4:4 bb4:3 g4:1 | d4:4 c#4:2 e4
"""

# The Shadow: the Climb with its second and third notes flattened. In D minor.
SHADOW = "d3:3 eb3:1 ab3:4 | g3:1 f3 eb3:2 d3:4 | f3:3 g3:1 db4:4 | c4:1 bb3 g3:2 a3:4"
SHADOW_CHORDS = "Dm Fm | Cm/G Dm/F | Dm Bbm | Gm/Bb A"
