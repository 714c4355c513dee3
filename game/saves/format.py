"""What a save holds, and its bytes. docs/developers/saves.md says how to change the format."""

from hashlib import sha256
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar

import msgspec
from msgspec import Raw, Struct

from game.battle.record import BattleRecord
from game.campaign.expedition.state import Expedition
from game.campaign.story.state import Campaign
from game.saves.errors import SaveError
from game.saves.labels import Label, LabelOfVersion1, SavedLabel, Standing
from game.saves.migrations import MIGRATIONS
from game.saves.records.battle import SavedBattle, load_battle, save_battle
from game.saves.records.campaign import SavedCampaign, SavedSource, load_campaign, save_campaign
from game.saves.records.expedition import SavedExpedition, load_expedition, save_expedition
from game.saves.records.units import Record
from game.text import tr

FORMAT = "highground save"
VERSION = 2
BYTE_ORDER_MARK = b"\xef\xbb\xbf"
RESULTS: dict[str | None, Any] = {"player": "won", "enemy": "lost", "draw": "drawn", None: None}

GameKind = Literal["battle", "expedition", "campaign"]
Decoded = TypeVar("Decoded")


class Game(NamedTuple):
    """A battle, or an expedition or a campaign with the battle that it is fighting or fought last."""

    battle: BattleRecord | None = None
    expedition: Expedition | None = None
    campaign: Campaign | None = None

    @property
    def kind(self) -> GameKind:
        return "campaign" if self.campaign else "expedition" if self.expedition else "battle"


class SavedGame(Record, frozen=True):
    battle: SavedBattle | None = None
    expedition: SavedExpedition | None = None
    campaign: SavedCampaign | None = None

    def __post_init__(self) -> None:
        if self.battle is None and self.expedition is None and self.campaign is None:
            raise ValueError(tr("it holds neither a battle nor an expedition"))
        if self.campaign and self.campaign.fighting is not None and self.battle is None:
            raise ValueError(tr("its campaign's battle is missing"))


class Stamp(Struct):
    """The part that every version of the format shares."""

    format: str
    version: int


class Envelope(Stamp):
    label: Raw
    sha256: str
    """Of `game` without its white space, so that a changed digit is noticed too."""
    game: Raw


def saved_game(game: Game) -> SavedGame:
    battle, expedition, campaign = game
    return SavedGame(
        save_battle(battle) if battle else None,
        save_expedition(expedition) if expedition else None,
        save_campaign(campaign) if campaign else None,
    )


def encode(game: Game, name: str = "", picture: bytes = b"") -> bytes:
    body = msgspec.json.encode(saved_game(game))
    label = msgspec.json.encode(SavedLabel(standing_of(game), name, picture))
    return msgspec.json.encode(Envelope(FORMAT, VERSION, Raw(label), sha256(body).hexdigest(), Raw(body)))


def open_envelope(path: Path, data: bytes) -> tuple[Envelope, Label]:
    data = data.removeprefix(BYTE_ORDER_MARK)
    stamp = _decoded(path, data, Stamp) if FORMAT.encode() in data else None
    if stamp is None or stamp.format != FORMAT:
        raise SaveError(path, tr("it is not a Highground save") if data else tr("it is empty"))
    if stamp.version > VERSION:
        reason = tr(
            "it is from a newer Highground (format {found}; this one reads up to {known}). "
            "Upgrade to open it",
            found=stamp.version,
            known=VERSION,
        )
        raise SaveError(path, reason)
    if stamp.version < 1:
        raise _damaged(path, tr("there is no format {version}", version=stamp.version))
    envelope = _decoded(path, data, Envelope)
    if sha256(msgspec.json.format(envelope.game, indent=-1)).hexdigest() != envelope.sha256:
        raise _damaged(path, tr("its contents do not match its checksum"))
    kind: type[LabelOfVersion1 | SavedLabel] = LabelOfVersion1 if stamp.version == 1 else SavedLabel
    label = _decoded(path, envelope.label, kind).label()
    if "\0" in label.title + label.detail + label.name:
        raise _damaged(path, tr("its label is not text"))
    return envelope, label


def decode(path: Path, data: bytes) -> Game:
    envelope, _ = open_envelope(path, data)
    body: bytes | Raw = envelope.game
    for version in range(envelope.version, VERSION):
        try:
            body = msgspec.json.encode(MIGRATIONS[version](_decoded(path, body, dict[str, Any])))
        except (LookupError, TypeError, AttributeError) as error:
            how = tr("it does not follow format {version}: {detail}", version=version, detail=repr(error))
            raise _damaged(path, how) from None
    saved = _decoded(path, body, SavedGame)
    try:
        return Game(
            load_battle(saved.battle) if saved.battle else None,
            load_expedition(saved.expedition) if saved.expedition else None,
            load_campaign(saved.campaign) if saved.campaign else None,
        )
    except (ValueError, msgspec.ValidationError) as error:
        raise _damaged(path, error) from None


def _decoded(path: Path, data: bytes | Raw, kind: type[Decoded]) -> Decoded:
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise _damaged(path, error) from None


def _damaged(path: Path, how: object) -> SaveError:
    return SaveError(path, tr("it is damaged: {how}", how=how))


def standing_of(game: Game) -> Standing:
    battle, expedition, campaign = game
    if campaign:
        fighting = battle if campaign.fighting is not None else None
        last_title = campaign.battles[-1].title if campaign.battles else ""
        return Standing(
            rules=campaign.rules,
            map_title=fighting.board.title if fighting else last_title,
            round=fighting.present.round if fighting else None,
            leg=campaign.leg,
            camped=fighting is None,
            result="won" if campaign.over else None,
            campaign=SavedSource.of(campaign),
        )
    if expedition:
        ending: Any = expedition.ending
        return Standing(
            rules=expedition.rules,
            round=battle.present.round if battle and not battle.present.winner else None,
            leg=expedition.leg,
            legs=len(expedition.road),
            camped=expedition.visiting is None,
            result=ending,
        )
    assert battle is not None
    return Standing(
        rules=battle.rules.name,
        map_title=battle.board.title,
        hotseat=battle.hotseat,
        round=battle.present.round,
        result=RESULTS[battle.present.winner],
    )
