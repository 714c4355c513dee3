"""The definition of a prop: something on a tile that is neither ground nor a unit."""

from typing import Annotated

from msgspec import Meta, Struct

from game.content.dice import Amount
from game.content.fields import AbilityId, Count, Icon, ItemId, Positive, PropId, Prose, Signed, Sound, Title


class PropType(Struct, frozen=True, kw_only=True):
    id: str
    title: Title
    hint: Prose = ""
    icon: Icon = "terrain"
    figure: str = "prop_keg"
    sound: Sound = ""
    """As it opens, or as it breaks if it does not burst."""

    health: Positive | None = None
    """With health it fills its tile, and can be broken. Without, it lies flat and cannot."""
    cover: bool = False
    smoke: bool = False
    rounds: Count | None = None
    """How long it lasts. With 0, it breaks as soon as it comes to rest."""

    rolls: Annotated[int, Meta(ge=0, le=8)] = 0
    """How far a push sends it on the level."""
    impact: Amount | None = None
    impact_per_level: Signed = 0
    """What it does to whoever it rolls into, and how much more for each level that it has come down."""

    bursts: AbilityId = ""
    """Used on its own tile when it breaks, or its time is up."""
    entered: AbilityId = ""
    """Used on whoever steps on it or is pushed on to it."""
    stood_on: AbilityId = ""
    """Used on whoever ends a turn on it or is pushed on to it."""
    once: bool = False
    """Whether `entered` or `stood_on` uses it up."""

    opens: bool = False
    """It fills its tile until it is opened, and nothing harms it."""
    opaque: bool = False
    """It blocks sight as a full-cover piece does. One that also opens is a door."""
    leaves: PropId = ""
    """The flat prop that takes its place once it is open."""
    gold: Amount | None = None
    loot: tuple[ItemId, ...] = ()
    """Whoever opens it gets one of these that nobody in the party has."""
    opened: AbilityId = ""
    """Used on the tile of whoever opens it."""

    @property
    def solid(self) -> bool:
        return bool(self.health) or self.opens

    @property
    def is_chest(self) -> bool:
        """Whether it holds treasure. A door, a cage and a lever open too."""
        return bool(self.gold or self.loot)
