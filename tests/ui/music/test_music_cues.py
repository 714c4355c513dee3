"""Which music each screen, and each moment of a battle, asks for."""

import pygame
import pytest
from msgspec.structs import replace

from game.campaign.expedition.campsite import campsite_of
from game.campaign.party.state import Ending
from game.terms import Biome
from game.ui.music.battle_music import BattleMusic
from game.ui.music.pieces import Cue, Piece
from game.ui.music.player import MusicPlayer
from game.ui.screens.camp.fireside import Fireside
from game.ui.sound import SAMPLE_RATE
from tests.campaign.expedition.stages import begun, victorious
from tests.pilot import Pilot
from tests.ui.crawls import crawl
from tests.ui.scenes import battle, give

DOORWAY = """
    0A 0  0+ 0  0
    0B 0  0d 0  0T
    0  0  0+ 0  0U
"""
ROOMS, DOOR = ((0, 1), (3, 4)), (2, 1)
SMALL = (640, 360)


def cue(pilot):
    return pilot.app.context.sound.music.cue


@pytest.fixture(scope="module")
def view():
    """Of a marsh, with the enemy X in sight."""
    return battle("0S 0 0 0X", biome=Biome.MARSH, size=SMALL).seat.view


def with_foe(view, **changes):
    return view.with_unit(replace(view.units["X"], **changes))


def without_foe(view, **changes):
    return replace(view, units={"S": view.units["S"]}, **changes)


def test_the_title_plays_on_under_its_dialogs_and_has_its_own_volume():
    pilot = Pilot()
    pilot.click_on("Settings")
    pilot.press(*[pygame.K_DOWN] * 4, pygame.K_LEFT)
    chosen = pilot.app.context.preferences
    assert (chosen.music_volume, chosen.effects_volume, chosen.ambience_volume) == (40, 70, 50)
    assert (cue(pilot), pilot.app.context.sound.music.volume) == (Cue(Piece.TITLE), 0.4)
    lost = replace(begun(), ending=Ending.LOST)
    for expedition, piece in ((begun(), Piece.CAMP), (victorious(), Piece.TITLE), (lost, Piece.DEFEAT)):
        Fireside(pilot.app.context, expedition, campsite_of(expedition)).advance(0)
        assert cue(pilot) == Cue(piece)


def test_the_fight_begins_when_the_door_opens_on_it():
    pilot = crawl(DOORWAY, ROOMS, size=SMALL)
    assert cue(pilot) == Cue(Piece.DUNGEON)
    give(pilot, "move", (1, 1))
    assert cue(pilot) == Cue(Piece.DUNGEON)
    give(pilot, "open", DOOR)
    assert cue(pilot) == Cue(Piece.DUNGEON, fighting=True)


def test_a_boss_that_nobody_has_seen_changes_nothing():
    pilot = battle("0S 0 0+ 0 0 0+ 0X", {"X": {"type": "cairn_king"}}, biome=Biome.FOREST, size=SMALL)
    assert pilot.app.screen.session.view(pilot.seat.side.opponent).units["X"].profile.boss
    assert list(pilot.seat.view.units) == ["S"]
    assert cue(pilot) == Cue(Piece.WOODS)


def test_only_an_enemy_who_is_seen_and_awake_makes_a_fight(view):
    music = BattleMusic(hotseat=False)
    assert music.cue(view) == Cue(Piece.WATERS, fighting=True)
    for calm in (without_foe(view, last_seen={"X": (3, 0)}), with_foe(view, statuses=frozenset(["asleep"]))):
        assert music.cue(calm) == Cue(Piece.WATERS)


def test_a_bosss_piece_lasts_from_its_waking_to_its_fall(view):
    music = BattleMusic(hotseat=False)
    met = replace(with_foe(view, profile=replace(view.units["X"].profile, boss=True)), round=2)
    assert music.cue(with_foe(met, statuses=frozenset(["asleep"]))) == Cue(Piece.WATERS)
    assert music.cue(met) == Cue(Piece.BOSS, fighting=True)
    assert music.cue(without_foe(met)) == Cue(Piece.BOSS)
    assert music.cue(without_foe(met, fallen=(met.units["X"],))) == Cue(Piece.WATERS)
    assert music.cue(without_foe(met, round=1)) == Cue(Piece.WATERS)


def test_two_players_hear_the_same_whatever_either_sees(view):
    boss = with_foe(view, profile=replace(view.units["X"].profile, boss=True))
    heard = {BattleMusic(hotseat=True).cue(each) for each in (view, without_foe(view), boss)}
    assert heard == {Cue(Piece.WATERS, fighting=True)}


@pytest.mark.parametrize(
    ("winner", "alone", "together"),
    [("player", "victory", "victory"), ("enemy", "defeat", "victory"), ("draw", "defeat", "defeat")],
)
def test_the_end_of_a_battle(view, winner, alone, together):
    heard = [BattleMusic(hotseat).cue(replace(view, winner=winner)).piece for hotseat in (False, True)]
    assert heard == [alone, together]


def test_without_a_device_no_thread_starts(monkeypatch):
    monkeypatch.setattr("game.ui.music.player.Thread", lambda **_: pytest.fail("a thread was made"))
    player = MusicPlayer(None, SAMPLE_RATE)
    player.cue = Cue(Piece.TITLE)
    player.start()
    player.close()
