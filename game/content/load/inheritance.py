"""Follows each unit type's `like`, to give its whole profile."""

from collections.abc import Callable, Mapping

from msgspec.structs import asdict

from game.content.limits import MAX_ABILITIES, MAX_LIKE_DEPTH
from game.content.load.errors import Place, quoted
from game.content.load.values import folded
from game.content.units import Profile, UnitType
from game.terms import Role, Side
from game.text import tr

ROLES = [role.value for role in Role]
NEEDED_WITHOUT_LIKE = ("title", "figure", "health", "move", "sight")

Profiles = Mapping[str, Mapping[Side, Profile]]


class Inheritance:
    def __init__(
        self,
        types: Mapping[str, UnitType],
        earlier: Profiles,
        defaults: Mapping[Side, Mapping[Role, tuple[str, ...]]],
        place_of: Callable[[str], Place],
    ) -> None:
        """`earlier` are the types of the packs beneath. Each type's `figure` must already be a look."""
        self._types, self._earlier, self._defaults, self._place_of = types, earlier, defaults, place_of

    def profiles(self) -> Profiles:
        own = {name: {side: self._profile(name, side, ()) for side in Side} for name in self._types}
        return {**self._earlier, **own}

    def _profile(self, name: str, side: Side, heirs: tuple[str, ...]) -> Profile:
        # A type that replaces another may start from the one that it replaces.
        if name not in self._types or (heirs[-1:] == (name,) and name in self._earlier):
            return self._earlier[name][side]
        own, place = self._types[name], self._place_of(name)
        if name in heirs:
            loop = " > ".join((*heirs[heirs.index(name) :], name))
            raise place.at("like").error(tr("it goes round in a loop: {loop}. End it at a role.", loop=loop))
        if len(heirs) > MAX_LIKE_DEPTH:
            fault = tr("the chain is longer than the limit of {most} types.", most=MAX_LIKE_DEPTH)
            raise self._place_of(heirs[0]).at("like").error(fault)
        parent = self._parent(own, side, place)
        inherited = asdict(self._profile(parent, side, (*heirs, name))) if parent else {}
        said = {key: value for key, value in asdict(own).items() if value is not None and key != "like"}
        for key in () if parent else NEEDED_WITHOUT_LIKE:
            if key not in said:
                raise place.at(key).error(tr("this key is missing. Give it, or say what the type is like."))
        for key in ("abilities", "traits"):
            said[key] = tuple(dict.fromkeys((*inherited.get(key, ()), *said[key])))
        if len(said["abilities"]) > MAX_ABILITIES:
            fault = tr("with those that it inherits, they are over the limit of {most}.", most=MAX_ABILITIES)
            raise place.at("abilities").error(fault)
        if own.appearance:
            said["appearance"] = own.appearance.over(inherited.get("appearance"))
        if own.figure or own.appearance:
            said["portrait"] = own.portrait
        renamed = {"id": "type", "figure": "look"}
        return Profile(**inherited | {renamed.get(key, key): value for key, value in said.items()})

    def _parent(self, own: UnitType, side: Side, place: Place) -> str | None:
        if own.like is None and own.role:
            return None
        like = folded(own.like or (own.id if own.id in self._earlier else Role.FIGHTER))
        # An id wins over a role of the same name, except in that type's own `like`.
        if like in self._earlier or (like in self._types and not (like == own.id and like in ROLES)):
            return like
        if like in ROLES:
            return self._defaults[side][Role(like)][0]
        fault = tr("{value} is neither a unit type nor a role.", value=quoted(own.like))
        raise place.at("like").unknown(fault, like, {*ROLES, *self._types, *self._earlier} - {own.id})
