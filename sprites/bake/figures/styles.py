"""How each kind of weapon is held and used."""

import math
from dataclasses import replace
from typing import NamedTuple

from sprites.bake.figures.rig import Stance, Triple, blended
from sprites.bake.space import carry, spin


def _shown(hand: Triple, angles: Triple, facing: int, swing: float) -> tuple[Triple, Triple]:
    """Swing an item aside, and its hand half as far, if it is seen end on."""
    pitch, yaw, turn = angles
    if facing % 4 == 3 and yaw > 0:
        # In profile, what is held out to the side would be lost against the body.
        return (hand[0] + 0.17, hand[1] * 0.75, hand[2]), (pitch, 0, turn)
    if abs(math.sin(math.radians(yaw + 45 * facing - 45))) > 0.68:
        return hand, angles
    x, y, z = carry(spin(yaw=swing / 2), hand)
    return (x, y, z), (pitch, yaw + swing, turn)


class Style(NamedTuple):
    ready: Stance
    wind_up: Stance
    strike: Stance
    follow_through: Stance
    swings: tuple[float, float] = (55, 0)
    """How far what is in each hand may be swung aside when it points at the camera."""
    off_handed: bool = False
    """Whether the weapon is in the left hand."""
    laden: bool = False
    """Whether the left hand has a load too big to swing about."""
    flat: bool = False
    """Whether that load would vanish edge on, and so is turned towards the camera."""
    empty_handed: bool = False
    """Whether it holds nothing, so that at rest its arms sway in place of a weapon."""

    def presented(self, facing: int) -> "Style":
        """Return the style with its weapons turned so that they show in a facing."""
        hand, weapon = _shown(self.ready.hand, self.ready.weapon, facing, self.swings[0])
        off_hand, off_item = _shown(self.ready.off_hand, self.ready.off_item, facing, self.swings[1])
        if self.flat:
            off_item = (0, (27, 0, -27, -54)[facing % 4], 0)
        ready = replace(self.ready, hand=hand, weapon=weapon, off_hand=off_hand, off_item=off_item)
        if facing % 4 == 1:
            return self._replace(ready=ready)
        # A cut slants only when it comes straight at or away from the camera; upright, it shows best.
        pitch, yaw, _ = self.strike.weapon
        return self._replace(ready=ready, strike=replace(self.strike, weapon=(pitch, yaw, 0)))

    def steadied(self, stance: Stance) -> Stance:
        """Keep a laden hand in place, but for a sway with each step, while the figure is on its feet."""
        if not self.laden or stance.stowed or stance.recline:
            return stance
        x, y, z = self.ready.off_hand
        sway = 0.15 * (stance.right_foot[2] - stance.left_foot[2])
        return replace(stance, off_hand=(x, y + sway, z), off_item=self.ready.off_item)

    def carrying(self, off_hand: Triple, yaw: float = -22, *, flat: bool = False) -> "Style":
        """Return the style with a load in the left hand."""
        ready = replace(self.ready, off_hand=off_hand, off_item=(0, yaw, 0))
        return self._replace(ready=ready, swings=(self.swings[0], 0), laden=True, flat=flat)

    def attack(self) -> list[Stance]:
        """Five frames, with the blow in the middle one."""
        return [
            blended(self.ready, self.wind_up, 0.6),
            self.wind_up,
            replace(self.strike, striking=True),
            self.follow_through,
            blended(self.follow_through, self.ready, 0.6),
        ]


_COILED = Stance(hips=(-0.05, 0, 0.45), lean=-9, twist=42, flare=-3)
_LUNGE = Stance(
    hips=(0.07, 0, 0.40), lean=20, nod=-4, left_foot=(0.27, -0.12, 0), right_foot=(-0.2, 0.13, 0), flare=16
)
_BRACED = Stance(
    hips=(0, 0, 0.44), lean=7, twist=45, nod=-2, left_foot=(0.18, -0.1, 0), right_foot=(-0.17, 0.12, 0)
)
_KICKED = replace(_BRACED, hips=(-0.04, 0, 0.445), lean=-8, nod=-14, flare=6)

BLADE = Style(
    Stance(twist=14, lean=3, hand=(0.08, 0.33, -0.17), weapon=(32, 45, 0), off_hand=(0.2, -0.24, -0.17)),
    replace(_COILED, hand=(-0.1, 0.3, 0.24), weapon=(-58, -10, 0), off_hand=(0.28, -0.14, -0.08)),
    replace(
        _LUNGE,
        twist=-24,
        hand=(0.37, 0.1, -0.06),
        weapon=(86, -8, -55),
        off_hand=(-0.02, -0.32, -0.16),
        off_item=(0, -70, 0),
    ),
    replace(
        _LUNGE,
        twist=-40,
        lean=26,
        hand=(0.29, -0.02, -0.22),
        weapon=(116, -38, -28),
        off_hand=(-0.14, -0.3, -0.1),
        off_item=(0, -95, 0),
    ),
)

KNIVES = Style(
    Stance(
        hips=(-0.02, 0, 0.42),
        twist=14,
        lean=14,
        hand=(0.1, 0.33, -0.17),
        weapon=(55, 25, 0),
        off_hand=(0.22, -0.27, -0.1),
        off_item=(50, -25, 0),
    ),
    replace(
        _COILED, hand=(-0.2, 0.28, -0.08), weapon=(75, 0, 0), off_hand=(0.3, -0.12, 0), off_item=(40, 20, 0)
    ),
    replace(
        _LUNGE,
        twist=-38,
        hand=(0.45, 0.07, -0.04),
        weapon=(88, 0, -30),
        off_hand=(-0.18, -0.3, -0.1),
        off_item=(80, -60, 0),
    ),
    replace(
        _LUNGE,
        twist=20,
        hand=(0.05, 0.32, -0.14),
        weapon=(75, 40, 0),
        off_hand=(0.38, -0.04, -0.08),
        off_item=(90, 30, 0),
    ),
    swings=(65, -65),
)

SPEAR = Style(
    Stance(twist=12, hand=(0.05, 0.35, -0.14), weapon=(11, 45, 0), off_hand=(0.16, -0.25, -0.2)),
    replace(_COILED, hand=(-0.24, 0.22, -0.18), weapon=(80, -4, 40), off_hand=(0.24, -0.16, -0.12)),
    replace(_LUNGE, twist=-10, hand=(0.28, 0.14, -0.1), weapon=(88, -5, 40), off_hand=(0.06, -0.3, -0.14)),
    replace(_LUNGE, twist=5, hand=(0.16, 0.18, -0.15), weapon=(91, -5, 40), off_hand=(0.12, -0.28, -0.16)),
)

PIKE = Style(
    replace(SPEAR.ready, off_hand=(0.02, -0.26, -0.27)),
    replace(SPEAR.wind_up, twist=55, grip=0.36),
    replace(SPEAR.strike, twist=35, hand=(0.16, 0.13, -0.14), grip=0.22),
    replace(SPEAR.follow_through, twist=40, hand=(0.06, 0.16, -0.18), grip=0.26),
)

HEAVY = Style(
    Stance(twist=10, hand=(0.16, 0.22, -0.1), weapon=(38, 82, 0), grip=-0.19),
    replace(_COILED, twist=25, lean=-16, hand=(0.0, 0.2, 0.34), weapon=(-62, -15, 0), grip=-0.15),
    replace(_LUNGE, twist=-8, hand=(0.36, 0.04, -0.08), weapon=(84, -4, -45), grip=-0.15),
    replace(_LUNGE, twist=-14, lean=32, hand=(0.28, 0.0, -0.24), weapon=(108, -10, -22), grip=-0.15),
)

GUN = Style(
    Stance(twist=22, lean=3, hand=(0.17, 0.11, -0.23), weapon=(58, -70, 0), grip=0.24),
    replace(_BRACED, hand=(0.17, 0.11, 0.0), weapon=(90, -2, 0), grip=0.22),
    replace(_BRACED, lean=3, hand=(0.15, 0.11, 0.0), weapon=(88, -2, 0), grip=0.22),
    replace(_KICKED, hand=(0.13, 0.12, 0.02), weapon=(70, -2, 0), grip=0.22),
    swings=(70, 0),
)

PISTOL = Style(
    Stance(twist=-8, hand=(0.1, 0.33, -0.1), weapon=(42, 45, 0), off_hand=(0.17, -0.3, -0.13)),
    replace(_BRACED, twist=-35, hand=(0.45, 0.12, 0.01), weapon=(90, -3, 0), off_hand=(-0.14, -0.29, -0.14)),
    replace(_BRACED, twist=-35, hand=(0.43, 0.12, 0.02), weapon=(86, -3, 0), off_hand=(-0.14, -0.29, -0.14)),
    replace(_KICKED, twist=-25, hand=(0.34, 0.15, 0.14), weapon=(48, 0, 0), off_hand=(-0.1, -0.3, -0.14)),
)

STAFF = Style(
    Stance(twist=-6, hand=(0.05, 0.36, -0.12), weapon=(11, 45, 0), off_hand=(0.18, -0.27, -0.17)),
    replace(_COILED, hand=(-0.04, 0.31, 0.08), weapon=(-22, 0, 20), off_hand=(0.3, -0.15, -0.02)),
    replace(_LUNGE, twist=-22, hand=(0.3, 0.16, -0.1), weapon=(66, -8, 20), off_hand=(-0.1, -0.32, -0.1)),
    replace(_LUNGE, twist=-14, lean=10, hand=(0.26, 0.2, -0.08), weapon=(46, -4, 20)),
)

BOW = Style(
    Stance(twist=22, hand=(0.03, 0.29, -0.27), off_hand=(0.33, -0.19, -0.13), off_item=(14, -46, 0)),
    replace(
        _BRACED, twist=62, hand=(0.02, 0.14, 0.04), off_hand=(0.47, 0, 0.04), off_item=(0, -14, 0), drawn=True
    ),
    replace(_BRACED, twist=66, hand=(-0.14, 0.2, 0.07), off_hand=(0.48, 0, 0.04), off_item=(4, -14, 0)),
    replace(_KICKED, twist=58, hand=(-0.2, 0.25, 0.02), off_hand=(0.45, -0.04, 0.02), off_item=(14, -20, 0)),
    swings=(0, 70),
    off_handed=True,
)

HAMMER = HEAVY._replace(ready=Stance(twist=4, hand=(0.08, 0.35, -0.1), weapon=(7, 45, 0)))

GAFF = SPEAR._replace(
    ready=Stance(
        hips=(0, 0, 0.44),
        right_foot=(-0.1, 0.21, 0),
        left_foot=(0.11, -0.2, 0),
        hand=(0.06, 0.34, -0.1),
        weapon=(23, 45, 0),
    )
)

HARPOON = Style(
    replace(_BRACED, twist=20, hand=(0, 0.37, 0.17), weapon=(60, 45, 0), off_hand=(0.22, -0.3, -0.14)),
    replace(_COILED, hand=(-0.26, 0.27, 0.22), weapon=(82, -4, 0), off_hand=(0.3, -0.18, -0.06)),
    replace(_LUNGE, twist=-24, hand=(0.3, 0.17, 0.1), weapon=(97, -5, 0), off_hand=(0, -0.32, -0.14)),
    replace(_LUNGE, twist=-10, hand=(0.2, 0.2, 0.04), weapon=(100, -5, 0), off_hand=(0.08, -0.3, -0.16)),
)

_ON_THE_REST = replace(_BRACED, off_hand=(0.46, 0.08, -0.2), off_item=(0, 22, 0))
MUSKET = Style(
    Stance(twist=4, hand=(0.1, 0.3, -0.2), weapon=(20, 45, 0), off_hand=(0.14, -0.36, -0.16)),
    replace(_ON_THE_REST, hand=(0.15, 0.11, 0.0), weapon=(90, -2, 0)),
    replace(_ON_THE_REST, lean=3, hand=(0.13, 0.11, 0.0), weapon=(88, -2, 0)),
    replace(_ON_THE_REST, lean=-8, nod=-14, hand=(0.1, 0.12, 0.02), weapon=(72, -2, 0)),
)

_PUFFING = replace(_BRACED, hips=(0, 0, 0.38), twist=10, hand=(0.32, 0.01, 0.1), weapon=(87, 0, 0), grip=0.12)
BLOWPIPE = Style(
    Stance(hips=(-0.03, 0, 0.38), twist=16, hand=(0.16, 0.14, -0.18), weapon=(56, -70, 0), grip=0.26),
    replace(_PUFFING, lean=-10),
    replace(_PUFFING, lean=12),
    replace(_PUFFING, lean=0, weapon=(76, 0, 0)),
    swings=(70, 0),
)
