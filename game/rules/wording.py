"""How a ruleset speaks to the player. Its text is translated when it is shown.

A ruleset has whole sentences, and not words to put in them, since other words would have to agree with those.
"""

from collections.abc import Callable, Mapping

from msgspec import Struct
from msgspec.structs import astuple, replace

from game.level.board import Board
from game.terms import Side, Way
from game.text import tr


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
    """The texts about objectives that name a turn."""

    scout: str
    clear_summit: str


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

    def side(self, board: Board, side: Side) -> SideTexts:
        """Return a side's texts, translated, with the name that the map gives it if it gives one."""
        name = board.player_name if side is Side.PLAYER else board.enemy_name
        if not name:
            usual = SideTexts(*map(tr, astuple(self.sides[side])))
            # The two sides' losses are listed together, so they take the same form.
            other_is_named = board.player_name or board.enemy_name
            return replace(usual, fallen=tr("Fallen: {side}", side=usual.name)) if other_is_named else usual
        name = tr(name)
        # An author's name may be one or many, with or without "the", so no word here agrees with it.
        return SideTexts(
            name=name,
            turn=tr("{side} to play", side=name),
            to_play=tr("{side} to play", side=name),
            hand_over=tr("The board is hidden. Hand over to whoever leads {side}.", side=name),
            view=tr("View: {side}", side=name),
            win=tr("Victory: {side}", side=name),
            fallen=tr("Fallen: {side}", side=name),
            none_left=tr("{side}: nobody is left standing.", side=name),
            defeat_all=tr("Defeat the enemy: {side}", side=name),
        )
