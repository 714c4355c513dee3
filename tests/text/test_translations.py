"""The translations that ship."""

import pytest

from game.assets import shipped_campaign
from game.content.language.choice import ENGLISH, GAME, LANGUAGES
from game.content.language.po_files import po_files_in
from game.packs.translating import translation_faults


@pytest.mark.parametrize("root", [GAME, shipped_campaign()], ids=["game", "campaign"])
def test_every_language_has_a_file_whose_placeholders_and_plurals_match(root):
    assert {path.stem for path in po_files_in(root)} == LANGUAGES.keys() - {ENGLISH}
    assert list(translation_faults(root)) == []
