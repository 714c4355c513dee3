"""How a ruleset speaks to the player. Its text is translated when it is shown.

A ruleset has whole sentences, and not words to put in them, since other words would have to agree with those.
"""

from collections.abc import Callable, Mapping

from msgspec import Struct

from game.terms import Side, Way


class SideTexts(Struct, frozen=True):
    """The texts that name one side."""

    name: str
    turn: str
    to_play: str
    hand_over: str
    view: str
    win: str
    fallen: str
    none_left: str
    defeat_all: str


class TurnTexts(Struct, frozen=True):
    """The texts that name a side's turn."""

    yours: str
    numbered: str
    counted: Callable[[int], str]
    """Translates for itself, since it has a plural."""
    end_button: str
    end_question: str
    end_answer: str
    all_have_acted: str
    too_early: str


class ObjectiveTexts(Struct, frozen=True):
    """The texts about objectives that only the player's side can have."""

    scout: str
    stop_scouting: str
    clear_summit: str
    stop_leaving: str
    guard_report: str
    scouted: str
    held: str
    survived: str
    escaped: str
    too_late: str


class Wording(Struct, frozen=True):
    sides: Mapping[Side, SideTexts]
    turn: TurnTexts
    objectives: ObjectiveTexts
    shows_dice: bool
    has_cover: bool
    names_levels: bool
    """Whether a tile is said to have a level, rather than a height."""
    ways: Mapping[Way, str]
    """What each way does, in a few words."""
    statuses: Mapping[str, str]
    """What those statuses do whose working is the rules' own, by id."""
    primer: tuple[tuple[str, str, str], ...]
    """The rules in brief: an icon, a heading and a sentence or two."""
