"""Hats, hoods, helmets and horns, to fit the heads."""

from itertools import pairwise

from sprites.bake.figures import paints as p
from sprites.bake.figures.heads import above, eyelids, personal, stripe, worn
from sprites.bake.figures.rig import Outfit
from sprites.bake.figures.weapons import symmetric
from sprites.bake.material import Finish, Material
from sprites.bake.shapes import (
    ball,
    box,
    chain,
    cone,
    crag,
    cylinder,
    limb,
    mirrored,
    place,
    plate,
    torus,
)
from sprites.bake.space import scale, shift, spin


def plume(finish: Finish, base: tuple[float, float, float], size: float = 1.0) -> Outfit:
    arc = [
        ((0, 0, 0), 0.02),
        ((-0.01, 0, 0.09), 0.046),
        ((-0.08, 0, 0.15), 0.05),
        ((-0.17, 0, 0.13), 0.036),
        ((-0.23, 0, 0.05), 0.012),
    ]
    tufts = [limb(a, b, ra, rb, finish).rough(0.006, 36) for (a, ra), (b, rb) in pairwise(arc)]
    return worn(*place(tufts, shift(*base) @ scale(size)))


def kepi() -> Outfit:
    crown = cone((0, 0, 0.06), (0.025, 0, 0.24), 0.158, 0.128, p.BLUE, 0.015)
    return worn(
        crown.painted(stripe(0.08, 0.028, p.NAVY), stripe(0.115, 0.01, p.BRASS)),
        ball((0.125, 0, 0.068), (0.1, 0.115, 0.014), Material(p.SOOT, gloss=0.7)),
        ball((0.152, 0, 0.17), (0.015, 0.032, 0.036), p.BRASS),
        tilt=10,
    )


def morion() -> Outfit:
    # A thin shell of a cylinder gives the brim its boat-like sweep.
    sweep = cylinder((0, -0.4, 0.47), (0, 0.4, 0.47), 0.41).hollow(0.022)
    brim = ball((0, 0, 0.1), (0.27, 0.2, 0.2), p.STEEL).clipped(sweep)
    comb = ball((0, 0, 0.17), (0.135, 0.018, 0.14), p.BRASS).clipped(above(0.12))
    return worn(ball((0, 0, 0.08), (0.16, 0.152, 0.155), p.STEEL).clipped(above(0.07)), brim, comb, tilt=8)


def brimmed_hat(felt: Finish, band: Finish) -> Outfit:
    crown = cone((0, 0, 0.08), (0, 0, 0.23), 0.15, 0.115, felt, 0.035).painted(stripe(0.115, 0.026, band))
    brim = ball((0, 0, 0.085), (0.265, 0.255, 0.02), felt)
    return worn(crown.cut(ball((0, 0, 0.25), (0.12, 0.035, 0.04))), brim.turned(roll=8), tilt=17)


def pointed_hat(felt: Finish, band: Finish) -> Outfit:
    base = cone((0, 0, 0.08), (-0.01, 0, 0.27), 0.155, 0.085, felt).painted(stripe(0.12, 0.028, band))
    tip = chain(
        [(-0.01, 0, 0.26), (-0.03, 0.01, 0.39), (-0.13, 0.05, 0.45), (-0.2, 0.08, 0.4)], 0.083, 0.012, felt
    )
    return worn(base, *tip, ball((0, 0, 0.085), (0.28, 0.28, 0.02), felt).rough(0.008, 9), tilt=17)


def bearskin() -> Outfit:
    fur = limb((-0.01, 0, 0.12), (-0.02, 0, 0.21), 0.165, 0.155, p.NAVY).rough(0.01, 30).clipped(above(0.065))
    return worn(fur, ball((0.148, 0, 0.14), (0.022, 0.06, 0.07), p.BRASS), tilt=8)


def surgeons_cap() -> Outfit:
    cap = cone((0, 0, 0.075), (0, 0, 0.2), 0.15, 0.165, p.WHITE, 0.03).painted(stripe(0.095, 0.024, p.TEAL))
    return worn(cap, tilt=14)


def feathered_cap(felt: Finish) -> Outfit:
    crown = ball((-0.01, 0, 0.07), (0.185, 0.15, 0.135), felt).clipped(above(0.07))
    peak = limb((0.05, 0, 0.11), (0.25, 0, 0.085), 0.07, 0.008, felt)
    feather = ball((-0.13, 0.13, 0.24), (0.042, 0.016, 0.17), p.WHITE).turned(pitch=-40, roll=14)
    return worn(
        crown, peak, torus((-0.01, 0, 0.085), 0.15, 0.024, p.NAVY).stretched(x=1.15), feather, tilt=12
    )


@personal
def hood(finish: Finish, trim: Finish, point: tuple[float, float, float] = (-0.3, 0, 0.04)) -> Outfit:
    opening = ball((0.17, 0, -0.025), (0.17, 0.135, 0.145))
    edging = ball((0.17, 0, -0.025), (0.19, 0.158, 0.17), trim)
    cowl = ball((-0.005, 0, 0.01), (0.195, 0.182, 0.19), finish).cut(opening).painted(edging)
    return worn(cowl, limb((-0.07, 0, 0.08), point, 0.115, 0.012, finish))


def cowl(finish: Finish, trim: Finish) -> Outfit:
    """A hood that hangs open, to show the face and some hair."""
    opening = ball((0.15, 0, -0.07), (0.24, 0.165, 0.215))
    edging = ball((0.15, 0, -0.07), (0.258, 0.182, 0.232), trim)
    folds = [
        ball((-0.005, 0, -0.01), (0.195, 0.19, 0.205), finish),
        limb((0.07, 0, 0.15), (-0.09, 0, 0.1), 0.06, 0.1, finish),
        ball((-0.03, 0, -0.13), (0.16, 0.205, 0.085), finish),
    ]
    cloth = [part.rough(0.005, (6, 22, 8)).cut(opening).painted(edging).soft(0.04) for part in folds]
    return worn(*cloth, limb((-0.1, 0, 0.08), (-0.3, 0, 0.04), 0.1, 0.012, finish))


@personal
def great_helm() -> Outfit:
    slits = [
        box((0.15, 0, 0.005), (0.1, 0.105, 0.017), p.BLACK),
        box((0.15, 0, -0.06), (0.1, 0.016, 0.06), p.BLACK),
    ]
    shell = limb((0, 0, -0.06), (0, 0, 0.035), 0.16, 0.16, p.STEEL).clipped(above(-0.15))
    return worn(shell.painted(stripe(0.055, 0.02, p.BRASS), *slits))


def open_helm() -> Outfit:
    """The great helm with its visor up."""
    face = box((0.17, 0, -0.14), (0.2, 0.3, 0.2), rounding=0.05)
    dome = ball((-0.005, 0, 0.03), (0.176, 0.172, 0.185), p.STEEL).clipped(above(-0.04)).cut(face)
    slits = [box((0.2, y, 0.125), (0.1, 0.007, 0.026), p.BLACK) for y in (-0.075, -0.038, 0, 0.038, 0.075)]
    visor = ball((0.04, 0, 0.085), (0.175, 0.16, 0.115), p.STEEL).clipped(above(0.066))
    hinge = ball((0, 0.172, 0.07), (0.03, 0.014, 0.03), p.BRASS)
    return worn(dome, visor.painted(stripe(0.07, 0.014, p.BRASS), *slits), *mirrored(hinge), tilt=10)


def winged_helm() -> Outfit:
    cap = (
        ball((0, 0, 0.04), (0.168, 0.162, 0.17), p.STEEL)
        .clipped(above(0.06))
        .painted(stripe(0.07, 0.022, p.BRASS))
    )
    feathers = [
        (0.05, 0),
        (0.02, 0.14),
        (-0.09, 0.27),
        (-0.08, 0.17),
        (-0.16, 0.18),
        (-0.11, 0.09),
        (-0.17, 0.07),
        (-0.05, -0.02),
    ]
    wing = plate(feathers, 0.03, p.WHITE, 0.02).placed(shift(0, 0.15, 0.08) @ spin(roll=22, yaw=-25))
    return worn(cap, *mirrored(wing), tilt=8)


def horns(finish: Finish, *path: tuple[float, float, float], radius: float = 0.045) -> Outfit:
    return worn(*mirrored(*chain(path, radius, 0.006, finish)))


def spiked_cap() -> Outfit:
    dome = ball((0, 0, 0.04), (0.156, 0.158, 0.135), p.RED).clipped(above(0.062))
    spike = cone((0, 0, 0.16), (0, 0, 0.3), 0.042, 0, p.IRON)
    return worn(dome.painted(stripe(0.07, 0.02, p.SOOT)), spike, tilt=10)


def kettle_hat() -> Outfit:
    dome = ball((0, 0, 0.06), (0.158, 0.152, 0.14), p.RUST).clipped(above(0.075))
    brim = cone((0, 0, 0.07), (0, 0, 0.11), 0.2, 0.14, p.RUST)
    return worn(dome, brim, cone((0, 0, 0.18), (0, 0, 0.31), 0.04, 0, p.RUST), tilt=14)


def antlers() -> Outfit:
    beam = chain(
        [(0, 0.08, 0.11), (0, 0.17, 0.22), (-0.03, 0.2, 0.33), (-0.02, 0.15, 0.42)], 0.03, 0.01, p.BONE
    )
    tines = [
        limb((0, 0.16, 0.21), (0.04, 0.29, 0.27), 0.022, 0.008, p.BONE),
        limb((0, 0.17, 0.24), (0.08, 0.1, 0.32), 0.02, 0.008, p.BONE),
    ]
    cap = ball((-0.01, 0, 0.04), (0.16, 0.16, 0.135), p.RED).clipped(above(0.065))
    return worn(cap, ball((0.14, 0, 0.105), 0.034, p.HEX), *mirrored(*beam, *tines), tilt=6)


def mitre() -> Outfit:
    front = plate(symmetric([(0.15, 0.07), (0.135, 0.26), (0.075, 0.45), (0, 0.56)]), 0.04, p.BRASS, 0.015)
    badge = ball((0.13, 0, 0.25), (0.1, 0.06, 0.085), p.BLUE)
    bag = cone((0, 0, 0.06), (0.06, 0, 0.52), 0.158, 0.03, p.BLUE).painted(stripe(0.09, 0.04, p.CREAM))
    shield = front.placed(shift(x=0.16) @ spin(pitch=-7) @ spin(yaw=90)).painted(badge)
    return worn(bag, shield, ball((0.08, 0, 0.58), 0.05, p.WHITE), tilt=6)


def sailors_cap() -> Outfit:
    top = cone((0, 0, 0.11), (0, 0, 0.18), 0.15, 0.195, p.WHITE, 0.025)
    ribbon = limb((-0.15, 0.02, 0.09), (-0.28, 0.07, -0.06), 0.018, 0.026, p.NAVY)
    band = cylinder((0, 0, 0.07), (0, 0, 0.125), 0.155, p.NAVY)
    return worn(band, top, ball((0, 0, 0.21), 0.048, p.BLUE), *mirrored(ribbon), tilt=16)


def crested_helm() -> Outfit:
    dome = ball((0, 0, 0.03), (0.172, 0.165, 0.175), p.STEEL).cut(box((0.16, 0, -0.1), (0.14, 0.105, 0.165)))
    brush = ball((-0.05, 0, 0.16), (0.3, 0.055, 0.3), p.BLUE).rough(0.008, 34)
    brush = brush.clipped(above(0.13).turned(pitch=-22)).painted(
        ball((-0.04, 0, 0.14), (0.2, 0.2, 0.19), p.CREAM)
    )
    return worn(dome.painted(stripe(0.08, 0.02, p.BRASS)), brush, tilt=6)


def sun_hat() -> Outfit:
    crown = ball((0, 0, 0.09), (0.15, 0.15, 0.13), p.CREAM).clipped(above(0.08))
    brim = ball((-0.03, 0, 0.09), (0.35, 0.37, 0.022), p.CREAM).painted(
        torus((-0.03, 0, 0.09), 0.36, 0.04, p.BLUE)
    )
    return worn(crown.painted(stripe(0.12, 0.03, p.BLUE)), brim, tilt=24)


def stone_crown() -> Outfit:
    stones = [
        crag((0.145, 0, 0.19), (0.05, 0.055, 0.13 - 0.03 * (n % 2)), p.STONE, n, 12).placed(spin(yaw=60 * n))
        for n in range(6)
    ]
    beam = chain(
        [(0, 0.14, 0.1), (-0.02, 0.32, 0.18), (-0.06, 0.43, 0.34), (-0.06, 0.41, 0.54)], 0.042, 0.012, p.BONE
    )
    tines = [
        limb((-0.02, 0.28, 0.17), (0.06, 0.27, 0.38), 0.03, 0.008, p.BONE),
        limb((-0.04, 0.39, 0.27), (-0.1, 0.58, 0.36), 0.028, 0.008, p.BONE),
    ]
    return worn(torus((0, 0, 0.1), 0.155, 0.032, p.RED), *stones, *mirrored(*beam, *tines), tilt=6)


def pot_helm(brim: float = 0.0) -> Outfit:
    """The Iron Company's: flat-topped, with a nose guard."""
    pot = box((0, 0, 0.06), (0.158, 0.155, 0.15), p.BLACK_IRON, 0.06).cut(
        box((0.16, 0, -0.1), (0.13, 0.112, 0.16))
    )
    parts = [
        pot.painted(stripe(0.115, 0.03, p.RUST_RED)),
        box((0.165, 0, 0.03), (0.012, 0.016, 0.055), p.BLACK_IRON),
    ]
    if brim:
        parts.append(box((0, 0, 0.075), (brim, brim, 0.013), p.BLACK_IRON))
    return worn(*parts, tilt=12 if brim else 5)


def barrel_helm() -> Outfit:
    shell = box((0, 0, 0.03), (0.16, 0.155, 0.19), p.BLACK_IRON, 0.035)
    cross = [
        box((0.16, 0, 0.04), (0.05, 0.2, 0.045), p.BRONZE),
        box((0.16, 0, 0), (0.05, 0.028, 0.3), p.BRONZE),
    ]
    slits = mirrored(box((0.16, 0.075, 0.04), (0.06, 0.05, 0.018), p.EMBER))
    return eyelids(p.BLACK, 0.15, 0.04) | worn(shell.painted(*cross, *slits), tilt=4)


def slouch_hat() -> Outfit:
    crown = cone((0, 0, 0.08), (0, 0, 0.29), 0.155, 0.135, p.SOOT, 0.015).painted(
        stripe(0.13, 0.036, p.RUST_RED)
    )
    brim = ball((0, 0, 0.085), (0.33, 0.35, 0.022), p.SOOT).painted(torus((0, 0, 0.085), 0.34, 0.035, p.BUFF))
    return worn(crown, brim.turned(roll=12), tilt=20)


def bicorne() -> Outfit:
    outline = symmetric([(0.36, 0.03), (0.3, 0.13), (0.17, 0.28), (0, 0.33)])
    felt = plate([(x * 0.86, z * 0.88) for x, z in outline], 0.17, p.SOOT, 0.1)
    hat = place([plate(outline, 0.06, p.BRONZE, 0.02), felt], shift(0.02, 0, 0.04) @ spin(yaw=90))
    crown = ball((0, 0, 0.07), (0.16, 0.155, 0.13), p.SOOT).clipped(above(0.07))
    return worn(*hat, crown, ball((0.11, 0, 0.22), (0.025, 0.06, 0.06), p.RUST_RED), tilt=8)


def reed_hat(radius: float, height: float) -> Outfit:
    thatch = cone((0, 0, 0.1), (0, 0, 0.1 + height), radius, 0.02, p.REED).rough(0.01, (34, 34, 2))
    tuft = cone((0, 0, 0.06 + height), (0, 0, 0.2 + height), 0.02, 0.06, p.OCHRE).rough(0.01, (40, 40, 4))
    return worn(thatch.painted(stripe(0.1, 0.035, p.OCHRE)), tuft, tilt=18)


def reed_crest(length: float, *rolls: float) -> Outfit:
    """Bulrushes that fan out from the back of the head."""
    rush = [
        limb((0, 0, 0.1), (0, 0, length), 0.024, 0.012, p.REED),
        limb((0, 0, length - 0.09), (0, 0, length), 0.032, 0.026, p.OCHRE),
    ]
    return worn(*(part for roll in rolls for part in place(rush, spin(roll=roll))), tilt=22)
