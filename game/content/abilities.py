"""The definition of an ability: anything that a unit can be ordered to do, other than walk."""

from enum import StrEnum, auto
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.content.effects import Damage, Pull, Push, TileEffect, UnitEffect
from game.content.fields import (
    Burst,
    Count,
    Icon,
    LogLine,
    Missile,
    Positive,
    PropId,
    Prose,
    Sound,
    Tiles,
    Title,
)
from game.content.limits import MAX_AREA, MAX_EFFECTS
from game.terms import RulesName

MOST_LEVELS = 5
"""Between two tiles. In Dungeon a ramp at height 4 counts as one more."""
HIGH = 2
"""The least height at which a unit is `on_high`."""


class Target(StrEnum):
    SELF = auto()
    FRIEND = auto()
    ENEMY = auto()
    TILE = auto()
    PROP = auto()
    DOWNED = auto()
    """A friend who is downed."""


class Roll(StrEnum):
    NONE = auto()
    ATTACK = auto()
    DIE = auto()
    """A plain d6, against the ability's `needs`."""


class Condition(StrEnum):
    """Something that is true or false of a unit and another: its target, or its attacker."""

    ABOVE = auto()
    BELOW = auto()
    NOT_BELOW = auto()
    OFF_LADDER = auto()
    ON_HIGH = auto()
    WOUNDED = auto()
    BESIDE_FRIEND = auto()
    ALONE = auto()
    REACTING = auto()
    OTHER_HURT = auto()
    OTHER_RAN = auto()
    OTHER_ROLE = auto()
    OTHER_PINNED_BY_FRIEND = auto()
    OTHER_IN_FRONT = auto()
    OTHER_ON_LADDER = auto()
    OTHER_OFF_WAYS = auto()
    OTHER_OFF_LADDERS = auto()
    OTHER_BARE = auto()
    OTHER_EMPTY = auto()
    OTHER_JOINED = auto()


class Animation(StrEnum):
    NONE = auto()
    STRIKE = auto()
    SHOOT = auto()
    THROW = auto()
    BOLT = auto()
    CAST = auto()
    LUNGE = auto()
    LEAP = auto()
    HAUL = auto()
    SPIN = auto()
    STAMP = auto()
    WORK = auto()
    BRACE = auto()
    POINT = auto()
    SCRAMBLE = auto()
    """Shown only if the roll fails: half way up the wall, and off it."""


class Tint(StrEnum):
    """The colour of the streaks, sparks and lines that go with an animation."""

    WHITE = auto()
    GOLD = auto()
    RED = auto()
    GREEN = auto()
    BLUE = auto()
    VIOLET = auto()


FIXED_RULES = {
    RulesName.SQUAD: ("shoot", "melee"),
    RulesName.DUNGEON: ("shoot", "melee", "jump", "climb", "rope", "collect", "escape", "levitate"),
}
"""The abilities whose working is a ruleset's own code. Content gives them only their text, art and Power."""


class Ability(Struct, frozen=True, kw_only=True, dict=True, cache_hash=True):
    id: str
    title: Title
    hint: Prose = ""
    target: Target = Target.ENEMY
    range: Tiles = 1
    range_per_level: Annotated[int, Meta(ge=0, le=MAX_AREA)] = 0
    levels: Annotated[int, Meta(ge=0, le=MOST_LEVELS)] | None = None
    """How far above or below the user its target may be."""
    area: Annotated[int, Meta(ge=0, le=MAX_AREA)] = 0
    affects: Literal["all", "friends", "enemies"] = "all"
    """Whom in its area."""
    props: tuple[PropId, ...] = ()
    """The types of prop that it may be aimed at. With none, any that its effects work on."""
    given_to: Literal["everyone", "player", "melee", "ranged"] | None = None
    """Makes it an ability of every unit, of the player's, or of those without, or with, a ranged weapon."""
    requires: tuple[Condition, ...] = ()
    roll: Roll = Roll.NONE
    needs: Annotated[int, Meta(ge=2, le=6)] = 4
    cooldown: Count = 0
    charges: Positive | None = None
    power: Count = 0
    ends_turn: bool = True
    attack: bool = False
    """Makes it one although its own effects harm nobody, as when it only marks a tile."""
    effects: Annotated[tuple[UnitEffect | TileEffect, ...], Meta(max_length=MAX_EFFECTS)] = ()

    icon: Icon = ""
    animation: Animation | None = None
    missile: Missile = ""
    volley: Annotated[int, Meta(ge=1, le=9)] = 1
    """How many missiles are seen to fly."""
    burst: Burst = ""
    tint: Tint | None = None
    sound: Sound = ""
    log: LogLine | None = None
    reaction_text: LogLine = ""
    reaction_cry_text: Title = ""
    """Its line in the log, and the word that rises from its user, when it is a reaction."""
    refusal: Prose = ""
    """What to say when it has no target."""
    passed_text: Title = ""
    failed_text: Title = ""
    """Words that rise from the user after its roll."""

    @cached_property
    def hostile(self) -> bool:
        """Whether using it is an attack, which gives its user away."""
        return self.attack or self.target is Target.ENEMY or self.has(Damage | Push | Pull)

    def has(self, kinds: object) -> bool:
        """Say whether any of its effects is of a class, or of a union of classes."""
        return any(isinstance(effect, kinds) for effect in self.effects)  # type: ignore[arg-type]

    @cached_property
    def limited(self) -> bool:
        """Whether it cannot be used in every round."""
        return self.cooldown > 1 or self.charges is not None

    @cached_property
    def gains_by_descent(self) -> bool:
        return any(isinstance(effect, Damage) and effect.per_descent for effect in self.effects)

    @cached_property
    def furthest(self) -> int:
        return self.reach(MOST_LEVELS)

    def reach(self, levels_above: int) -> int:
        return self.range + self.range_per_level * max(levels_above, 0)
