import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.input.bindings import BindingError
from game.input.intents import Signal, Slot
from game.input.key_names import NAMES, key_named, name_of_key
from game.input.keys import COMMANDS, MOST_KEYS, Bindings


@pytest.mark.parametrize("key", [*NAMES, *map(ord, "a1+ßéфı")])
def test_a_key_is_found_again_by_its_name(key):
    assert key_named(name_of_key(key)) == key


@pytest.mark.parametrize("key", [0, pygame.K_LSHIFT, pygame.K_LALT, pygame.K_LGUI, pygame.K_CAPSLOCK])
def test_modifiers_and_unknown_keys_cannot_be_bound(key):
    assert name_of_key(key) is None


def test_every_signal_has_a_key():
    assert [signal for signal in Signal if not Bindings().name_of(signal)] == []


def test_a_new_key_replaces_the_old_one():
    bindings = Bindings()
    assert bindings.bind("ability_1", 0, "P") is None
    assert (bindings.intent_of(pygame.K_p), bindings.intent_of(pygame.K_1)) == (Slot(0), None)
    assert bindings.name_of(Slot(0)) == "P"


def test_taking_a_commands_only_key_is_an_exchange():
    bindings = Bindings()
    assert bindings.bind("end_turn", 0, "Esc") == "back"
    assert (bindings.keys["end_turn"], bindings.keys["back"]) == (["Esc"], ["T"])


def test_a_command_with_another_key_gets_nothing_in_exchange():
    bindings = Bindings()
    bindings.bind("end_turn", 0, "Backspace")
    assert (bindings.keys["undo"], bindings.intent_of(pygame.K_t)) == (["U"], None)


def test_the_menus_keep_their_last_key():
    bindings = Bindings()
    with pytest.raises(BindingError, match="Esc is the only key"):
        bindings.bind("end_turn", 1, "Esc")
    with pytest.raises(BindingError, match="W is the only key"):
        bindings.unbind("cursor_up", 0)
    assert bindings == Bindings()


KEYS = st.sampled_from([None, "Enter", "Space", "NumEnter", "Esc", "W", "S", "T", "P"])


@given(
    st.lists(st.tuples(st.sampled_from(list(COMMANDS)[:8]), st.integers(0, MOST_KEYS - 1), KEYS), max_size=40)
)
def test_no_rebinding_locks_the_menus_or_gives_a_key_two_meanings(changes):
    bindings = Bindings()
    for command, place, key in changes:
        try:
            bindings.bind(command, place, key) if key else bindings.unbind(command, place)
        except BindingError:
            continue
        assert key is None or key in bindings.keys[command]
    keys = [key for listed in bindings.keys.values() for key in listed]
    assert len(keys) == len(set(keys))
    assert all(bindings.keys[name] for name, command in COMMANDS.items() if command.essential)
    again = Bindings()
    assert (again.load(bindings.chosen), again.keys) == ([], bindings.keys)


def test_a_command_left_out_keeps_the_usual_keys_that_are_free():
    bindings = Bindings()
    assert bindings.load({"End Turn": ["space", "g", "E\u0301"]}) == []
    assert bindings.keys["end_turn"] == ["Space", "G", "É"]
    assert bindings.keys["confirm"] == ["Enter", "NumEnter"]
    assert (bindings.keys["waypoint"], bindings.keys["rotate_left"]) == ([], ["Q"])
