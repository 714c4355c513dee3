"""A two-legged skeleton: its build, a stance for it, and where that puts each bone.

A figure faces +x, with its right hand towards +y.
"""

import math
from dataclasses import dataclass, fields
from enum import Enum, auto
from typing import Any

import numpy as np

from sprites.bake.shapes import Model
from sprites.bake.space import Floats, Matrix, Point, aim, carry, scale, shift, spin, unit, vector

Triple = tuple[float, float, float]

ARM_BONE = 0.19
LEG_BONE = 0.205
ANKLE = 0.07
SHOULDER = (0, 0.19, 0.32)
HIP = (0, 0.085, -0.02)


class Bone(Enum):
    """What a garment hangs on. A limb's z runs from its joint to the next; an item's from grip to tip."""

    HIPS = auto()
    CHEST = auto()
    HEAD = auto()
    EYELIDS = auto()
    """On the head, and only once the figure has fallen."""
    CAPE = auto()
    UPPER_ARM = auto()
    FOREARM = auto()
    HAND = auto()
    THIGH = auto()
    SHIN = auto()
    FOOT = auto()
    WEAPON = auto()
    OFF_HAND = auto()


Outfit = dict[Bone, Model]


@dataclass(frozen=True)
class Build:
    """Proportions, as multiples of an ordinary body's."""

    size: float = 1.0
    bulk: float = 1.0
    head: float = 1.0
    arms: float = 1.0
    """How thick they are."""
    reach: float = 1.0
    legs: float = 1.0
    """How long they are."""
    hunch: float = 0.0
    """Degrees of stoop."""


@dataclass(frozen=True)
class Stance:
    hips: Triple = (0, 0, 0.465)
    recline: float = 0
    """The pitch of the whole body: 90 is face down."""
    lean: float = 0
    twist: float = 0
    """Positive brings the left shoulder forward."""
    nod: float = -12
    """The chin is up by default, or the camera would see only hats."""
    glance: float = 0
    right_foot: Triple = (-0.06, 0.16, 0)
    left_foot: Triple = (0.07, -0.15, 0)
    hand: Triple = (0.1, 0.28, -0.26)
    """From the point between the shoulders."""
    weapon: Triple = (20, 0, 0)
    """Its pitch from upright, its yaw, and its turn about its own length."""
    off_hand: Triple = (0.06, -0.28, -0.28)
    off_item: Triple = (0, -25, 0)
    grip: float | None = None
    """How far along the weapon the left hand holds it, if it does."""
    flare: float = 0
    """How far capes and scarves stream out."""
    stowed: bool = False
    drawn: bool = False
    striking: bool = False
    casting: bool = False
    lifeless: bool = False


def blended(first: Stance, second: Stance, share: float) -> Stance:
    """Return a stance between two. What cannot be blended comes from the nearer."""
    values: dict[str, Any] = {}
    for field in fields(Stance):
        a, b = getattr(first, field.name), getattr(second, field.name)
        if a is None or b is None or isinstance(a, bool):
            values[field.name] = a if share < 0.5 else b
        else:
            values[field.name] = np.add(a, np.subtract(b, a) * share).tolist()
    return Stance(**values)


def joint(start: Floats, end: Floats, bone: float, bend: Point) -> Floats:
    """Return the knee between two bones of one length, bent towards `bend`. Out of reach, they stretch."""
    along = unit(end - start)
    outward = unit(vector(bend) - along * (along @ vector(bend)))
    knee: Floats = (start + end) / 2 + outward * math.sqrt(max(bone**2 - math.dist(start, end) ** 2 / 4, 0))
    return knee


def _segment(start: Floats, end: Floats, front: Point, length: float, girth: float) -> Matrix:
    return aim(start, end, front) @ scale(girth, girth, math.dist(start, end) / length)


def _held(at: Floats, angles: Triple) -> Matrix:
    pitch, yaw, turn = angles
    return shift(*at) @ spin(pitch=pitch, yaw=yaw) @ spin(yaw=turn)


def _arm(chest: Matrix, side: int, hand: Floats, build: Build) -> list[tuple[Bone, Matrix]]:
    shoulder = carry(chest, vector(SHOULDER) * (1, side, 1))
    bend = chest[:3, :3] @ (-0.55, 0.75 * side, -0.6)
    elbow = joint(shoulder, hand, ARM_BONE * build.reach, bend)
    return [
        (Bone.UPPER_ARM, _segment(shoulder, elbow, bend, ARM_BONE, build.arms)),
        (Bone.FOREARM, _segment(elbow, hand, bend, ARM_BONE, build.arms)),
        (Bone.HAND, aim(hand, 2 * hand - elbow, bend) @ scale(build.arms)),
    ]


def _leg(hips: Matrix, side: int, foot: Triple, stance: Stance, build: Build) -> list[tuple[Bone, Matrix]]:
    hip = carry(hips, vector(HIP) * (1, side, 1))
    ankle = vector(foot) * (build.legs, build.bulk**0.6, build.legs) + (0, 0, ANKLE)
    bend = hips[:3, :3] @ (1, 0.3 * side, 0.15)
    knee = joint(hip, ankle, LEG_BONE * build.legs, bend)
    trailing = min(foot[2] * 400, 40) if foot[0] < 0 else 0
    toe = spin(pitch=stance.recline * 0.8 + trailing, yaw=14 * side)
    girth = (build.bulk + build.arms) / 2
    return [
        (Bone.THIGH, _segment(hip, knee, bend, LEG_BONE, girth)),
        (Bone.SHIN, _segment(knee, ankle, bend, LEG_BONE, girth)),
        (Bone.FOOT, shift(*ankle) @ toe @ scale(girth**0.5, girth, 1)),
    ]


def bones(build: Build, stance: Stance) -> list[tuple[Bone, Matrix]]:
    """Return every bone's frame. Limbs come twice, right before left."""
    upright = max(math.cos(math.radians(stance.recline)), 0)
    x, y, z = stance.hips
    stoop = build.hunch * upright
    height = z * (build.legs * upright + build.bulk * (1 - upright))
    pelvis = shift(x - stoop * 0.003, y, height - stoop * 0.001) @ spin(pitch=stance.recline)
    broad = scale(build.bulk, build.bulk, 1)
    hips = pelvis @ spin(yaw=stance.twist * 0.4) @ broad
    chest = pelvis @ spin(pitch=stance.lean + stoop) @ spin(yaw=stance.twist) @ broad
    neck = carry(chest, (0.01 + stoop * 0.002, 0, 0.40))
    facing = spin(pitch=stance.recline + stance.nod) @ spin(yaw=stance.glance)
    head = shift(*neck) @ facing @ scale(build.head) @ shift(z=0.13)

    shoulders = carry(chest, (0, 0, SHOULDER[2]))
    spread = (max(build.reach, build.bulk), build.bulk, build.reach)
    hand, off_hand = (shoulders + vector(offset) * spread for offset in (stance.hand, stance.off_hand))
    weapon, off_item = _held(hand, stance.weapon), _held(off_hand, stance.off_item)
    if stance.grip is not None:
        off_hand = carry(weapon, (0, 0, stance.grip))
    if stance.stowed:
        back = shift(*carry(chest, (-0.2, 0, 0.1))) @ spin(pitch=stance.lean + stoop)
        weapon = back @ spin(roll=-24) @ spin(yaw=90)
        off_item = back @ shift(0, 0, 0.08) @ spin(roll=20) @ spin(yaw=180)
    frames = [
        (Bone.HIPS, hips),
        (Bone.CHEST, chest),
        (Bone.HEAD, head),
        (Bone.CAPE, chest @ shift(-0.03, 0, 0.39) @ spin(pitch=stance.flare - stoop * 0.3)),
        (Bone.WEAPON, weapon),
        (Bone.OFF_HAND, off_item),
        *_arm(chest, 1, hand, build),
        *_arm(chest, -1, off_hand, build),
        *_leg(hips, 1, stance.right_foot, stance, build),
        *_leg(hips, -1, stance.left_foot, stance, build),
    ]
    if stance.lifeless:
        frames.append((Bone.EYELIDS, head))
    return [(bone, scale(build.size) @ matrix) for bone, matrix in frames]
