"""What one side knows. It holds no seed and no hidden unit, so nothing built on it can cheat."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from game.level.board import Board
from game.level.grid import Tile
from game.rules.model.events import Arrival, Ending, Said, Tether, Winner
from game.rules.model.props import Prop
from game.rules.model.units import Unit
from game.terms import Side


class View(Struct, frozen=True, kw_only=True):
    board: Board
    """As it is now, with no word of where units started, and holes for the rooms not yet found."""
    side: Side
    """Whose view this is."""
    units: Mapping[str, Unit]
    """The side's own, and the enemies whose place it knows."""
    acting: Side = Side.PLAYER
    round: int = 1
    last_seen: Mapping[str, Tile] = {}
    """Where it lost sight of enemies, until it looks there again."""
    trail: tuple[tuple[Tile, ...], ...] = ()
    """Where its units stood as each of its recent turns began, the latest last."""
    fallen: tuple[Unit, ...] = ()
    """The dead of both sides, as far as it saw them die."""
    tethers: tuple[Tether, ...] = ()
    props: Mapping[int, Prop] = {}
    arrivals: tuple[Arrival, ...] = ()
    """Where units will arrive as the next round begins."""
    surveying: bool = False
    """Whether the view from the landmark shows it every enemy."""
    sole_target: str = ""
    """The name of the unit that is to be slain, if it is the only target. Both sides know their objective."""
    progress: int = 0
    gold: int = 0
    quiet_rounds: int = 0
    """Whole rounds since anyone was hurt, or a room was found."""
    dialogue: tuple[Said, ...] = ()
    winner: Winner | None = None
    ending: Ending | None = None

    @property
    def own_turn(self) -> bool:
        """Whether the battle goes on, and it is this side that acts."""
        return self.winner is None and self.acting is self.side

    @property
    def own(self) -> list[Unit]:
        """Like `friends_of` and `foes_of`, this leaves out the downed. It leaves out sleepers too."""
        return [unit for unit in self.units.values() if unit.side is self.side and unit.active]

    def friends_of(self, unit: Unit) -> list[Unit]:
        return [
            other
            for other in self.units.values()
            if other.side is unit.side and other.name != unit.name and not other.downed
        ]

    def foes_of(self, unit: Unit) -> list[Unit]:
        return [other for other in self.units.values() if other.side is not unit.side and not other.downed]

    def props_at(self, tile: Tile) -> list[Prop]:
        """The one that fills the tile comes first."""
        here = (prop for prop in self.props.values() if prop.tile == tile)
        return sorted(here, key=lambda prop: not (prop.solid and prop.health))

    def unit_at(self, tile: Tile) -> Unit | None:
        return next((unit for unit in self.units.values() if unit.tile == tile), None)

    def with_unit(self, unit: Unit) -> "View":
        """Return the view as it would be with one unit changed."""
        return replace(self, units={**self.units, unit.name: unit})
