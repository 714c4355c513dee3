"""A look that stands on two legs: a build, a fighting style and what it wears."""

from game.render.stage import Pose
from sprites.bake.figures import paints
from sprites.bake.figures.frames import Bust
from sprites.bake.figures.motions import MOTIONS
from sprites.bake.figures.rig import Bone, Build, Outfit, Stance, bones
from sprites.bake.figures.styles import BOW, Style
from sprites.bake.figures.tools import slack_line
from sprites.bake.figures.weapons import Weapon, bowstring, sparkle
from sprites.bake.material import Material
from sprites.bake.shapes import Model, place
from sprites.bake.space import Matrix, carry, scale, shift


class Biped:
    def __init__(
        self, build: Build, style: Style, weapon: Weapon, *garments: Outfit, magic: Material = paints.FLAME
    ) -> None:
        self.build, self.style, self.weapon, self.magic = build, style, weapon, magic
        self.garments = garments
        self.holder = Bone.OFF_HAND if style.off_handed else Bone.WEAPON
        worn = (*garments, {self.holder: place(weapon.parts, scale(weapon.size))})
        self.outfit = {bone: [part for garment in worn for part in garment.get(bone, [])] for bone in Bone}

    def dressed(self, frames: list[tuple[Bone, Matrix]]) -> Model:
        return [part for bone, matrix in frames for part in place(self.outfit[bone], matrix)]

    def posed(self, stance: Stance) -> Model:
        frames = bones(self.build, stance)
        model = self.dressed(frames)
        held = dict(frames)[self.holder] @ scale(self.weapon.size)
        hand, off_hand = (matrix[:3, 3] for bone, matrix in frames if bone is Bone.HAND)
        if self.style is BOW:
            model += bowstring(held, hand if stance.drawn else None)
        if self.weapon.line is not None and not stance.stowed:
            model += slack_line(carry(held, (0, 0, self.weapon.line)), off_hand)
        if stance.striking:
            model += place(self.weapon.effect, held)
        if stance.casting:
            model += place(sparkle(self.magic), shift(*off_hand) @ shift(z=0.27) @ scale(1.25))
        return model

    def stances(self, pose: Pose, facing: int) -> list[Stance]:
        style = self.style.presented(facing)
        return [style.steadied(stance) for stance in MOTIONS[pose](style)]

    def models(self, pose: Pose, facing: int) -> list[Model]:
        return [self.posed(stance) for stance in self.stances(pose, facing)]

    def bust(self) -> Bust:
        stance = Stance(nod=0, twist=-8)
        frames = [
            frame for frame in bones(self.build, stance) if frame[0] not in (Bone.WEAPON, Bone.OFF_HAND)
        ]
        span = 0.66 * self.build.size * max(self.build.head, 0.95)
        return Bust(self.dressed(frames), carry(dict(frames)[Bone.HEAD], (0.02, 0, 0.0)), span)
