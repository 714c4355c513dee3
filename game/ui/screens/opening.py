"""Opening a file: a save to go on with or to watch, a map to play, or a pack."""

from collections.abc import Sequence
from pathlib import Path

from game.battle.scenario import Scenario
from game.battle.session import Session
from game.content.language.choice import add_pack
from game.content.load.files import child
from game.content.packs import MANIFEST
from game.packs.installed import listed, use_text_of
from game.saves.errors import SaveError
from game.saves.store import read_battle, read_save
from game.text import tr
from game.tiled.errors import MapError, printable
from game.tiled.read.loader import read_map
from game.ui.screen import Context, Screen
from game.ui.screens.campaign.entry import resume_campaign
from game.ui.screens.expedition.entry import resume_expedition
from game.ui.screens.messages import complaint
from game.ui.screens.packs.entry import play_pack
from game.ui.screens.packs.screen import install_dropped
from game.ui.screens.replay import saved_replay
from game.ui.screens.skirmish import resume_skirmish, start_skirmish


def open_save(context: Context, under: Screen, path: Path) -> Screen:
    context.save_writer.flush()
    try:
        game = read_save(path)
    except SaveError as error:
        return complaint(context, under, tr("This save does not open"), str(error))
    context.save_writer.start(loaded_from=path)
    if game.battle and game.battle.board.pack:
        use_text_of(game.battle.board.pack.title)
    if game.campaign:
        add_pack(game.campaign.folder)
        return resume_campaign(context, game)
    if game.expedition:
        return resume_expedition(context, game)
    assert game.battle is not None
    return resume_skirmish(context, Session.resume(game.battle))


def open_replay(context: Context, under: Screen, path: Path) -> Screen:
    try:
        _, record = read_battle(path)
    except SaveError as error:
        return complaint(context, under, tr("There is no replay to watch"), str(error))
    if record.board.pack:
        use_text_of(record.board.pack.title)
    return saved_replay(context, record, under)


def open_dropped(context: Context, under: Screen, paths: Sequence[Path]) -> Screen:
    """Open the likeliest of the files dropped on the window. Whatever was being played is in its autosave."""
    if zips := [path for path in paths if path.suffix.lower() == ".zip"]:
        return install_dropped(context, under, zips)
    path = max(paths, key=lambda each: (each.suffix.lower() == ".tmx", each.suffix.lower() == ".json"))
    if path.suffix.lower() == ".json":
        return open_save(context, under, path)
    if path.suffix.lower() != ".tmx":
        folder = path.parent if path.name.lower() == MANIFEST else path
        if child(folder, MANIFEST):
            return play_pack(context, under, listed(folder))
        advice = tr(
            "{file} is not a Tiled map (.tmx), a save (.json) or a pack (.zip).", file=printable(path.name)
        )
        return complaint(context, under, tr("This file does not open"), advice)
    try:
        loaded = read_map(path)
    except MapError as error:
        return complaint(context, under, tr("This map does not load"), str(error))
    return start_skirmish(context, Scenario(loaded.board).on_map(loaded))
