"""The translations that ship."""

import pytest

from game.assets import shipped_campaign
from game.battle.squad_choice import player_types
from game.content.language.choice import ENGLISH, GAME, LANGUAGES
from game.content.language.po_files import po_files_in
from game.packs.translating import translation_faults
from game.rules.registry import ruleset
from game.text import alphabetical, decimal, tr
from game.tiled.errors import MapError, quoted
from game.ui.language import use_language
from game.ui.screens.setup.squad_chooser import SquadChooser
from tests.pilot import Pilot
from tests.sketch import sketch_board
from tests.ui.screens.test_codex import Blank


@pytest.mark.parametrize("root", [GAME, shipped_campaign()], ids=["game", "campaign"])
def test_every_language_has_a_file_whose_placeholders_and_plurals_match(root):
    assert {path.stem for path in po_files_in(root)} == LANGUAGES.keys() - {ENGLISH}
    assert list(translation_faults(root)) == []


def test_an_error_keeps_the_spaces_of_french_punctuation_but_spells_out_those_in_a_name():
    name = quoted("a\xa0b")
    assert str(MapError(f"carte\xa0: {name}\u202f?\n")) == 'carte\xa0: "a\\xa0b"\u202f?\\n'


def test_accents_and_case_do_not_move_a_title_in_a_list():
    titles = ["Échelle", "estoc", "Garde", "Géomètre", "Grenadier"]
    assert sorted(titles, key=alphabetical) == titles


def test_a_half_point_has_the_languages_decimal_mark():
    assert (decimal(2.5), decimal(2.0)) == ("2.5", "2")
    use_language("fr")
    assert decimal(2.5) == "2,5"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_warriors_card_in_the_chooser_is_large_enough_to_read_and_has_one_rope(language):
    use_language(language)
    rules, board = ruleset("dungeon"), sketch_board("0A 0 0T", rules="dungeon")
    pilot = Pilot(lambda context: SquadChooser(context, Blank(), board, rules, {}))
    for profile in player_types(rules):
        pilot.click_on(tr(profile.title))
        assert min(rect.height for rect, line in pilot.app.canvas.lines if line) >= 11, profile.type
        assert pilot.text.count(tr("Rope")) <= 1, profile.type
