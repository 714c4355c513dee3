"""The translations that ship."""

import pytest

from game.assets import shipped_campaign
from game.content.language.choice import ENGLISH, GAME, LANGUAGES
from game.content.language.po_files import po_files_in
from game.packs.translating import translation_faults
from game.text import alphabetical
from game.tiled.errors import MapError, quoted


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
