"""Which map comes next, and how a campaign gets on when its pack moves or changes."""

import os
import shutil

import pytest
from msgspec.structs import replace

from game.campaign.party.members import unit_of
from game.campaign.party.state import Ending
from game.campaign.story.maps import next_map
from game.campaign.story.progress import conclude
from game.rules.model.events import Died, Downed, Hurt
from game.saves.format import Game, standing_of
from game.saves.listing import AUTOSAVES_KEPT, SaveFolder
from game.saves.store import read_save, write_save
from game.terms import Side
from game.tiled.errors import MapError
from tests.campaign.story.tales import (
    BRAM,
    FOE,
    MANIFEST,
    WREN,
    after,
    begun,
    camped,
    changed,
    marched,
    member,
    tale,
    trigger,
    write_map,
    zone,
)
from tests.packs import SLINGER, write_pack


def reopened(campaign, path, battle=None):
    write_save(path, Game(battle, campaign=campaign))
    return read_save(path).campaign


def test_a_won_map_leads_to_its_next_and_one_with_none_ends_the_campaign(tmp_path):
    campaign = after(begun(tale(tmp_path)))
    assert (next_map(campaign).path, campaign.over) == ("Deep/two.tmx", False)
    campaign = after(campaign)
    assert (campaign.ending, [each.title for each in campaign.battles]) == (
        Ending.WON,
        ["The Ford", "The Tor"],
    )
    assert standing_of(Game(campaign=campaign)).detail == "Won after 2 battles"


@pytest.mark.parametrize("winner", ["enemy", "draw"])
def test_a_battle_that_is_not_won_is_offered_again_with_new_dice(tmp_path, winner):
    campaign = camped(after(begun(tale(tmp_path))))
    again = after(campaign, Died("Wren"), Hurt("Bram", 3), winner=winner)
    assert (again.members, again.supplies, again.leg) == (campaign.members, campaign.supplies, 1)
    assert marched(again)[1].record().seed != marched(campaign)[1].record().seed


@pytest.mark.parametrize("winner", ["enemy", "draw"])
def test_next_if_lost_goes_on_with_the_downed_but_not_the_dead(tmp_path, winner):
    campaign = after(begun(tale(tmp_path, next_if_lost="..\\Cells.tmx")))
    write_map(tmp_path, "cells.tmx", zone(), FOE)
    lost = after(campaign, Died("Wren"), Hurt("Bram", 20), Downed("Bram", 3), winner=winner)
    assert next_map(lost).path == "cells.tmx"
    assert [(each.name, unit_of(lost, each).health) for each in lost.party] == [("Bram", 1)]


@pytest.mark.parametrize(
    ("link", "is_retry"), [("two.tmx", True), (" ..\\deep\\TWO ", True), ("../two.tmx", False)]
)
def test_a_loss_that_a_trigger_leads_back_to_its_own_map_is_offered_again(tmp_path, link, is_retry):
    fatal = trigger(when="start", end="enemy", next=link)
    campaign = camped(after(begun(tale(tmp_path, zone(), fatal, next_if_lost="../one.tmx"))))
    lost = after(campaign, Died("Wren"), winner="enemy")
    assert (len(lost.party), lost.leg) == ((2, 1) if is_retry else (1, 2))


def test_a_save_holds_the_party_and_its_definitions(tmp_path):
    campaign = after(begun(tale(tmp_path / "pack")), Hurt("Wren", 2))
    campaign = replace(changed(campaign, "Bram", items=("oil_flask",)), places={"Wren": (1, 2)}, stash=("x",))
    shutil.rmtree(tmp_path / "pack")
    loaded = reopened(campaign, tmp_path / "save.json")
    assert replace(loaded, pack=campaign.pack) == campaign
    wren = unit_of(loaded, member(loaded, "Wren"))
    assert wren == unit_of(campaign, member(campaign, "Wren"))
    assert wren.profile.look in loaded.ruleset.content.pictures
    with pytest.raises(MapError, match="There is no pack in"):
        next_map(loaded)


def test_a_pack_is_found_again_by_its_title_and_author(tmp_path):
    campaign = after(begun(tale(tmp_path / "pack")))
    (tmp_path / "pack").rename(tmp_path / "moved")
    (tale(tmp_path / "other") / "pack.toml").write_text(MANIFEST.replace("Walker", "Runner"))
    assert next_map(campaign, [tmp_path / "other", tmp_path / "moved"]).folder == tmp_path / "moved"


def test_a_broken_map_or_link_is_named_and_can_be_mended(tmp_path):
    campaign = after(begun(tale(tmp_path)))
    (tmp_path / "Deep/two.tmx").write_text("<map")
    with pytest.raises(MapError, match=r"two\.tmx"):
        next_map(campaign)
    (tmp_path / "Deep/two.tmx").unlink()
    write_map(tmp_path, "Deep/tor.tmx", zone(), FOE)
    with pytest.raises(MapError, match=r'one\.tmx: next: the pack has no map .* "Deep/tor\.tmx"'):
        next_map(campaign)
    write_map(tmp_path, "one.tmx", WREN, BRAM, FOE, next="deep/tor.tmx")
    assert next_map(campaign).path == "Deep/tor.tmx"


def test_the_party_follows_a_changed_type_and_keeps_one_that_is_removed(tmp_path):
    campaign = reopened(after(begun(tale(tmp_path)), Hurt("Wren", 3)), tmp_path / "save.json")
    write_pack(tmp_path, SLINGER.replace("health = 6", "health = 12"), MANIFEST)
    campaign = camped(campaign)
    assert unit_of(campaign, member(campaign, "Wren")).health == 6
    write_pack(tmp_path, '[squad.units.mule]\nlike = "brute"', MANIFEST)
    campaign = camped(reopened(camped(campaign), tmp_path / "save.json"))
    assert len(campaign.ruleset.content.layers) == 3
    assert "heavy_stone" in marched(campaign)[1].record().start.units["Wren"].abilities


def test_playing_other_packs_never_pushes_out_a_campaigns_autosave(tmp_path):
    campaign, saves = begun(tale(tmp_path)), SaveFolder(tmp_path / "saves")
    for number in range(AUTOSAVES_KEPT + 4):
        path, folder = saves.new_autosave("campaign"), tmp_path / str(min(number, 2))
        write_save(path, Game(campaign=replace(campaign, folder=folder)))
        os.utime(path, (number, number))
    saves.tidy()
    assert [each.label.campaign.path.name for each in saves.entries()] == [*"2" * AUTOSAVES_KEPT, "1", "0"]


START = {"when": "start", "next": "..\\Secret"}
SPRUNG = {"when": "round", "round": 2, "next": "../secret.tmx", "end": "enemy"}


@pytest.mark.parametrize(("chooser", "deadline", "path"), [
    (START,  None, "secret.tmx"),
    (START,  1,    "Deep/two.tmx"),
    (SPRUNG, None, "secret.tmx"),
], ids=["won", "lost after the choice", "lost by the choice"])  # fmt: skip
def test_a_triggers_next_holds_for_a_win_and_for_a_loss_that_it_brings(tmp_path, chooser, deadline, path):
    victory = trigger(when="round", round=3, end="player")
    tale(tmp_path, zone(), trigger(**chooser), victory, deadline=deadline, next="../one.tmx")
    write_map(tmp_path, "secret.tmx", zone(), FOE)
    campaign, session = marched(after(begun(tmp_path)))
    while session.view(Side.PLAYER).winner is None:
        session.end_turn()
    assert next_map(conclude(campaign, session.record())).path == path
