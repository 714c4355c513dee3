"""The ways into a pack's campaign: beginning it from the pack's folder, and going on with a saved one."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game.ai.difficulty import Difficulty
from game.battle.scenario import fresh_seed
from game.campaign.party.campsite import campsite_in
from game.campaign.party.state import LARGEST_SEED
from game.campaign.story.maps import next_map, pack_in
from game.campaign.story.progress import begin
from game.level.names import difficulty_name
from game.packs.installed import pack_key
from game.saves.errors import SaveError
from game.saves.format import Game
from game.saves.labels import Label
from game.saves.listing import Entry
from game.saves.store import read_save
from game.terms import Biome
from game.text import tr
from game.tiled.errors import MapError
from game.ui.screen import Context, Go, Screen
from game.ui.screens.camp.fireside import Fireside
from game.ui.screens.camp.start_screen import StartScreen
from game.ui.screens.campaign.controller import CampaignController
from game.ui.screens.messages import complaint
from game.ui.screens.setup.board_sources import Selection
from game.ui.toolkit.menu import Button, Menu, Spinner


def open_campaign(context: Context, back: Screen | Go, folder: Path, seed: int | None = None) -> Screen:
    """Return the screen that begins a pack's campaign, and offers to go on with it if it is under way.

    Raises MapError if the pack does not load, or if its first map does not and there is no save.
    """
    return CampaignStart(context, back, folder, fresh_seed() if seed is None else seed)


def campaign_save(context: Context, folder: Path, or_over: bool = False) -> Entry | None:
    """Return the latest autosave of a pack's campaign that is not over, even if the pack has moved since.

    With `or_over`, one that is over serves when there is no other.
    """
    context.save_writer.flush()
    save_folder = context.save_writer.save_folder
    try:
        pack = pack_in(folder)
    except MapError:
        return None
    key = pack_key(pack.title, pack.author)
    finished = None
    for entry in save_folder.entries("autosave-campaign-*.json") if save_folder else ():
        label = entry.label
        if not isinstance(label, Label) or not (source := label.campaign):
            continue
        # Two packs may share a title. A save is its own folder's for as long as it can go on there.
        if pack_key(source.title, source.author) == key and (
            _is_same(source.path, folder) or not _can_go_on(entry)
        ):
            if not label.over:
                return entry
            finished = finished or entry
    return finished if or_over else None


def continue_campaign(context: Context, under: Screen, folder: Path, save: Entry) -> Screen:
    """Open a campaign's save, to be played on with the pack in a folder."""
    try:
        game = read_save(save.path)
    except SaveError as error:
        return complaint(context, under, tr("This save does not open"), str(error))
    if game.campaign is None:
        return complaint(context, under, tr("This save does not open"), tr("It holds no campaign."))
    context.save_writer.start(loaded_from=save.path)
    return resume_campaign(context, game._replace(campaign=replace(game.campaign, folder=folder.absolute())))


def resume_campaign(context: Context, game: Game) -> Screen:
    assert game.campaign is not None
    return CampaignController(context, game.campaign, game.battle).open()


def _can_go_on(save: Entry) -> bool:
    with suppress(SaveError, MapError):
        campaign = read_save(save.path).campaign
        return campaign is not None and bool(next_map(campaign))
    return False


def _is_same(one: Path, other: Path) -> bool:
    with suppress(OSError):
        return one.samefile(other)
    return False


class CampaignStart(StartScreen):
    def __init__(self, context: Context, back: Screen | Go, folder: Path, seed: int) -> None:
        self._context, self._back = context, back
        self._campaign = begin(folder, Difficulty.NORMAL, seed % (LARGEST_SEED + 1))
        pack = self._campaign.pack
        self._title, self._byline = (
            tr(pack.title),
            tr("By {author}", author=tr(pack.author)) if pack.author else "",
        )
        self._story = tr(pack.about) or tr(
            "Wounds, items and promotions are carried from one battle to the next."
        )
        self._difficulty = Selection(list(Difficulty), difficulty_name, first=Difficulty.NORMAL)
        save = campaign_save(context, folder)
        rows: list[Button | Spinner] = [
            Button(tr("Begin again") if save else tr("Begin"), self._begin),
            self._difficulty.spinner(tr("Opponent")),
            Button(tr("Back"), lambda: back),
        ]
        if save:
            rows.insert(0, Button(tr("Continue"), lambda: continue_campaign(context, self, folder, save)))
        self._menu = Menu(context.sound, rows)
        try:
            biome = next_map(self._campaign).board.biome
        except MapError:
            # A campaign that is under way has no more need of its first map.
            if save is None:
                raise
            biome = Biome.STEPPE
        self._fireside = Fireside(context, self._campaign, campsite_in(biome, self._campaign))

    def _begin(self) -> Screen:
        self._context.save_writer.start()
        campaign = replace(self._campaign, difficulty=self._difficulty.value)
        return resume_campaign(self._context, Game(campaign=campaign))
