"""A generated place's title. Maps and saves hold it in English, and it is translated where it is shown."""

from functools import cache

from game.generate.draft import BoardDraft
from game.generate.outdoors.recipes import recipes
from game.level.board import Landmark
from game.terms import LandmarkKind
from game.text import tr, tr_noop, trc

LANDMARK_TITLES = {
    LandmarkKind.TOR: tr_noop("{feature} Tor"),
    LandmarkKind.MESA: tr_noop("{feature} Mesa"),
    LandmarkKind.SEA_STACK: tr_noop("{feature} Stack"),
    LandmarkKind.HOT_SPRING: tr_noop("{feature} Springs"),
    LandmarkKind.FALLEN_BEECH: tr_noop("{feature} Beech"),
}


def place_title(name: str, land: str) -> str:
    """Join one of a recipe's `names` and one of its `lands`."""
    return f"{name} {land}"


def landmark_title(name: str, kind: LandmarkKind) -> str:
    return LANDMARK_TITLES[kind].format(feature=name)


def title_for(draft: BoardDraft, subject: str, landmark: Landmark | None = None) -> str:
    name, land = draft.rng.pick(draft.recipe.names), draft.rng.pick(draft.recipe.lands)
    if landmark:
        return landmark_title(name, landmark.kind)
    place = place_title(name, land)
    return f"{subject}, {place}" if subject else place


def tr_place(title: str) -> str:
    """Translate the title of a board or a stop, whether an author wrote it or it was generated."""
    subject, _, place = title.rpartition(", ")
    if tr(title) != title or place not in _halves():
        return tr(title)
    name, land = _halves()[place]
    name = trc("place name", name)
    if isinstance(land, LandmarkKind):
        place = tr(LANDMARK_TITLES[land], feature=name)
    else:
        place = trc("place name", "{feature} {land}", feature=name, land=trc("place name", land))
    return tr("{subject}, {place}", subject=tr(subject), place=place) if subject else place


@cache
def _halves() -> dict[str, tuple[str, str | LandmarkKind]]:
    """Return every title that can be generated, with what it is made of."""
    names = [(name, recipe.lands) for recipe in recipes().values() for name in recipe.names]
    return {
        **{place_title(name, land): (name, land) for name, lands in names for land in lands},
        **{landmark_title(name, kind): (name, kind) for name, _ in names for kind in LandmarkKind},
    }
