"""A save holds nothing of the language that it was made in, and a name is translated only for show."""

import re
from pathlib import Path

import pygame
import pytest

from game.campaign.expedition.state import SideGoal
from game.campaign.party.state import Ending
from game.cli.arguments import CommandError, find_map
from game.content.packs import built_in
from game.generate.briefings import Line, tr_briefing
from game.generate.titles import tr_place
from game.rules.abilities.spawning import summon
from game.saves.format import decode, encode
from game.saves.store import read_save
from game.terms import BoardKind, Objective, RulesName, Side
from game.text import tr, tr_name, trn
from game.ui.language import use_language
from game.ui.screen import Go
from game.ui.screens.expedition.entry import resume_expedition
from tests.campaign.expedition.stages import changed, seasoned, with_stop
from tests.campaign.storied import storied
from tests.pilot import Pilot
from tests.screenshots.expedition import opened
from tests.screenshots.people import in_hall, stocked
from tests.text.test_screens import click

KEYS = re.compile(r"\b(Enter|Esc|Tab|Space|F\d+|\d*d\d+)\b")


def latin_words(pilot):
    return re.findall(r"[A-Za-zÀ-ÿ]{2,}", KEYS.sub("", pilot.text))


def saved_in(language, rules, goal):
    use_language(language)
    stop = {"kind": BoardKind.CLASSIC, "objective": Objective.SLAY, "veterans": 9, "side_goal": goal}
    pilot = opened(with_stop(seasoned(rules), **stop))
    return encode(pilot.app.context.save_writer.game)


@pytest.mark.parametrize(("rules", "goal"), [("squad", SideGoal.CAPTIVE), ("dungeon", SideGoal.CHEST)])
def test_a_battle_saved_in_french_is_the_english_save_and_is_all_russian_later(rules, goal, tmp_path):
    save = saved_in("fr", rules, goal)
    assert save == saved_in("en", rules, goal)
    assert b"Veteran " in save
    use_language("ru")
    pilot = Pilot(lambda context: resume_expedition(context, decode(tmp_path, save)))
    pilot.settle()
    assert "высоте" in pilot.text
    assert latin_words(pilot) == []


def test_a_story_made_in_french_is_all_russian_in_the_hall(tmp_path):
    use_language("fr")
    stocked(tmp_path, storied(ending=Ending.WON))
    use_language("ru")
    pilot = in_hall(tmp_path)
    assert latin_words(pilot) == []
    click(pilot, "The party")
    assert latin_words(pilot) == []


@pytest.mark.parametrize("name", ["expedition_battle", "expedition_ending"])
def test_an_expedition_from_version_1_is_shown_in_russian(name):
    use_language("ru")
    game = read_save(Path(__file__).parents[1] / "old_saves" / "v1" / f"{name}.json")
    pilot = Pilot(lambda context: resume_expedition(context, game))
    assert tr_name(game.expedition.party[0].name) in pilot.text
    assert latin_words(pilot) == []


def test_no_rewording_leaves_the_briefing_or_the_road_of_a_released_save_in_english():
    use_language("ru")
    game = read_save(Path(__file__).parents[1] / "old_saves" / "v2" / "expedition_battle.json")
    places = [tr_place(stop.title) for leg in game.expedition.road for stop in leg]
    shown = [tr_briefing(game.battle.board.briefing), *places]
    assert [text for text in shown if not re.fullmatch("[^A-Za-z]+", text)] == []


def test_a_summoned_unit_has_one_name_in_every_language():
    use_language("ru")
    seat = Pilot.in_battle("0A 0 0T").seat
    [spawned] = summon(seat.rules, seat.view, Side.PLAYER, "hound", (1, 0))
    assert (spawned.unit.name, tr_name(spawned.unit.name)) == ("Hound 1", tr("Hound") + " 1")


@pytest.mark.parametrize("line", Line)
def test_each_line_of_a_briefing_is_translated_with_its_facts(line):
    use_language("ru")
    facts = {"enemy": "Raiders", "name": "Rook", "title": "Cairn King", "round": 12}
    shown = facts | {"enemy": tr("Raiders"), "title": tr("Cairn King")}
    for count in (1, 5):
        wanted = trn(*line.forms, count, **shown) if line.forms[1:] else tr(line.value, **shown)
        told = tr_briefing(f"{line.english(count=count, **facts)} {Line.BEACON.value}")
        assert told == f"{wanted} {tr(Line.BEACON.value)}"
        assert not re.search("[A-Za-z]", told)


def test_what_an_author_has_added_to_is_left_whole():
    use_language("ru")
    briefing = f"{Line.WAVES.value} Mind the goats."
    assert (tr_briefing(briefing), tr_place("Kestrel Street")) == (briefing, "Kestrel Street")


@pytest.mark.parametrize(
    ("name", "french", "russian"),
    [
        ("Rook", "Freux", "Грач"),
        ("Rook 2", "Freux 2", "Грач 2"),
        ("Wren Dale", "Wren Dale", "Рен Дейл"),
        ("Giant rat", "Rat géant", "Гигантская крыса"),
        ("Guard", "Guard", "Guard"),
        ("Wren the Bold", "Wren the Bold", "Wren the Bold"),
    ],
)
def test_a_name_as_it_is_shown(name, french, russian, monkeypatch):
    # Forget the types of other tests' packs.
    monkeypatch.setattr("game.text._titles", {})
    built_in.__wrapped__(RulesName.DUNGEON)
    for language, shown in {"en": name, "fr": french, "ru": russian}.items():
        use_language(language)
        assert tr("{unit} is killed.", unit=name).startswith(f"{shown} ")


def renaming(*labels):
    use_language("ru")
    pilot = opened(storied())
    click(pilot, "Record and name", "Rename", *labels)
    return pilot


def first_member(pilot):
    return pilot.app.context.save_writer.game.expedition.members[0]


def test_a_typed_name_is_left_alone_and_may_not_look_like_anothers(tmp_path):
    pilot = renaming()
    pilot.send(pygame.TEXTINPUT, text=(taken := tr_name(storied().members[1].name)))
    pilot.press(pygame.K_RETURN)
    assert first_member(pilot).name == storied().members[0].name
    pilot.press(*[pygame.K_BACKSPACE] * len(taken))
    pilot.send(pygame.TEXTINPUT, text="Rook")
    pilot.press(pygame.K_RETURN)
    assert set(latin_words(pilot)) == {"Rook"}
    save = encode(pilot.app.context.save_writer.game)
    assert latin_words(opened(changed(storied(), 0, name="Rook", deeds=()))) == []
    assert "Rook" in Pilot(lambda context: resume_expedition(context, decode(tmp_path, save))).text


def test_a_typed_name_is_forgotten_with_its_party():
    pilot = renaming()
    pilot.send(pygame.TEXTINPUT, text="Rook")
    pilot.press(pygame.K_RETURN)
    assert tr_name("Rook") == "Rook"
    pilot.app._go(Go.TITLE)
    assert tr_name("Rook") == "Грач"


def test_a_file_that_is_called_after_a_unit_keeps_its_name():
    use_language("ru")
    with pytest.raises(CommandError, match=r"^Rook: "):
        find_map("Rook")


def test_a_suggested_name_follows_the_language():
    pilot = renaming("Suggest one", "Rename")
    assert first_member(pilot).name != storied().members[0].name
    assert first_member(pilot).name.isascii()
    assert latin_words(pilot) == []
