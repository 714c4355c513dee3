"""What a list of saves shows of a game, without reading it."""

from typing import Literal, NamedTuple

from game.generate.titles import tr_place
from game.level.names import rules_name
from game.saves.records.campaign import SavedSource
from game.saves.records.units import Record
from game.terms import RulesName
from game.text import capitalised, comma_list, tr, trn


class Label(NamedTuple):
    title: str
    detail: str
    over: bool
    name: str = ""
    """The player's own name for it."""
    picture: bytes = b""
    """A small JPEG."""
    campaign: SavedSource | None = None


class Standing(Record, frozen=True, kw_only=True):
    """How a game stands, as facts, so that it can be told in any language."""

    rules: RulesName
    map_title: str = ""
    hotseat: bool = False
    round: int | None = None
    """None between an expedition's battles."""
    leg: int = 0
    legs: int | None = None
    """How many stops an expedition has; None for a battle that stands alone."""
    camped: bool = False
    result: Literal["won", "lost", "drawn", "abandoned"] | None = None
    campaign: SavedSource | None = None
    """With one, `map_title` is that of the battle which is being fought, or else of the last."""

    @property
    def title(self) -> str:
        if self.campaign:
            return tr(self.campaign.title)
        return tr("Expedition") if self.legs else tr_place(self.map_title) or tr("A battle")

    @property
    def detail(self) -> str:
        if self.campaign:
            return self._of_campaign()
        parts = [tr("{rules} rules", rules=rules_name(self.rules))]
        if self.hotseat:
            parts.append(tr("two players"))
        return capitalised(comma_list([*parts, self._of_expedition() if self.legs else self._of_battle()]))

    def _of_battle(self) -> str:
        match self.result:
            case "won":
                return tr("won in round {round}", round=self.round)
            case "lost":
                return tr("lost in round {round}", round=self.round)
            case "drawn":
                return tr("drawn in round {round}", round=self.round)
        return tr("round {round}", round=self.round)

    def _of_campaign(self) -> str:
        if self.result:
            return trn("Won after {count} battle", "Won after {count} battles", self.leg)
        if not self.camped:
            return tr("{place}, round {round}", place=tr_place(self.map_title), round=self.round)
        return (
            tr("Camped after {place}", place=tr_place(self.map_title))
            if self.leg
            else tr("Before the first battle")
        )

    def _of_expedition(self) -> str:
        fought, coming = {"leg": self.leg, "legs": self.legs}, {"leg": self.leg + 1, "legs": self.legs}
        match self.result:
            case "won":
                return tr("won after {leg} of {legs} stops", **fought)
            case "lost":
                return tr("lost after {leg} of {legs} stops", **fought)
            case "abandoned":
                return tr("abandoned after {leg} of {legs} stops", **fought)
        if self.camped:
            return tr("camped before stop {leg} of {legs}", **coming)
        if self.round:
            return tr("stop {leg} of {legs}, in round {round}", round=self.round, **coming)
        return tr("stop {leg} of {legs}", **coming)


class SavedLabel(Record, frozen=True):
    standing: Standing
    name: str = ""
    picture: bytes = b""

    def label(self) -> Label:
        standing = self.standing
        over = standing.result is not None
        return Label(standing.title, standing.detail, over, self.name, self.picture, standing.campaign)


class LabelOfVersion1(Record, frozen=True):
    """It held its text ready-made."""

    title: str
    detail: str
    over: bool
    name: str = ""
    picture: bytes = b""

    def label(self) -> Label:
        return Label(self.title, self.detail, self.over, self.name, self.picture)
