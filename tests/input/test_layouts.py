import json
from pathlib import Path

import pygame
import pytest

from game.input.intents import Nudge, Signal, Slot, Zoom
from game.input.keyboard_layout import PLACES, Layout
from game.input.keys import COMMANDS, Bindings

US = "1234567890-=QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,./"
TYPED = {
    "us": US,
    "french": "1234567890)=AZERTYUIOP^$QSDFGHJKLMÙWXCVBN,;:!",
    "german": "1234567890ß´QWERTZUIOPÜ+ASDFGHJKLÖÄYXCVBNM,.-",  # noqa: RUF001
    "czech": "+ĚŠČŘŽÝÁÍÉ=´QWERTZUIOPÚ)ASDFGHJKLŮ§YXCVBNM,.-",  # noqa: RUF001
    "russian": "1234567890-=ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ.",
}
LAYOUTS = {name: Layout(dict(zip(US, typed, strict=True))) for name, typed in TYPED.items()}
SCANCODES = {place: scancode for scancode, place in PLACES.items()}
FROZEN = json.loads((Path(__file__).parents[1] / "old_saves" / "settings_v1.json").read_bytes())
RELEASED = {name: list(command.keys) for name, command in COMMANDS.items() if name in FROZEN["keys"]}


def on(layout, stored=None):
    bindings = Bindings()
    assert bindings.load(stored or {}) == []
    bindings.use_layout(LAYOUTS[layout])
    return bindings


def press(bindings, place):
    return bindings.intent_of(ord(bindings.layout.typed[place].lower()), SCANCODES[place])


@pytest.mark.parametrize("stored", [{}, RELEASED], ids=["new", "untouched"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_usual_keys_keep_their_places_and_take_the_layouts_labels(layout, stored):
    bindings = on(layout, stored)
    assert [press(bindings, place) for place in "WA1Q-="] == [
        *(Nudge(0, -1), Nudge(-1, 0), Slot(0), Signal.ROTATE_LEFT, Zoom(-1), Zoom(1))
    ]
    assert bindings.name_of(Nudge(0, -1)) == LAYOUTS[layout].typed["W"]


def test_the_keys_marked_plus_and_minus_zoom_too():
    assert [press(on("german"), place) for place in "]/"] == [Zoom(1), Zoom(-1)]


def test_keys_that_a_player_chose_keep_their_characters():
    bindings = on("french", RELEASED | {"end_turn": ["M"]})
    assert [press(bindings, place) for place in ";ZM"] == [Signal.END_TURN, Nudge(0, -1), None]


def test_a_cyrillic_key_that_a_player_chose_wins_and_the_rest_come_alive():
    bindings = on("russian", RELEASED | {"undo": ["Й"], "cursor_up": ["W", "Ц"]})
    assert [press(bindings, place) for place in "QWT"] == [Signal.UNDO, Nudge(0, -1), Signal.END_TURN]
    bindings.use_layout(LAYOUTS["us"])
    assert press(bindings, "Q") is Signal.ROTATE_LEFT


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_change_is_stored_so_that_every_key_comes_back(layout):
    bindings = on(layout)
    bindings.bind("undo", 0, bindings.key_pressed(pygame.K_p, SCANCODES[";"]))
    assert on(layout, bindings.chosen).keys == bindings.keys


def test_a_key_chosen_in_russian_still_works_in_english():
    bindings = on("russian")
    bindings.bind("undo", 0, "P")
    assert press(on("us", bindings.chosen), "P") is Signal.UNDO
