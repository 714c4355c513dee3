"""People look like themselves, in portraits and on the board."""

from itertools import combinations
from typing import get_args, get_type_hints

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from game.assets import SPRITES
from game.content.appearance import Appearance, Beard, Cloth, Hair, HairStyle, Skin
from game.content.faces import SCARS, completed, draw_appearance, scarred
from game.level.board import Board
from game.render.board_renderer import BoardRenderer
from game.render.people.figures import BEARD_LAYERS, HAIR_LAYERS, personal_frame
from game.render.people.portraits import LARGE_PORTRAIT, portrait_of
from game.render.stage import Stage
from game.rules.registry import ruleset
from game.terms import Role, RulesName, Side
from tests.render.drawing import SHEETS, camera_on, changed, draw, figure_on

LOOKS = sorted(path.stem for path in SPRITES.glob("people/figures/*.json"))
VILLAINS = ["squad_enemy_brute", "squad_musketeer", "squad_pavisier"]
FRIENDS = [look for look in LOOKS if look not in (*VILLAINS, "villager")]
PLAIN = Appearance(skin=Skin.FAIR, hair=Hair.BROWN, hair_style=HairStyle.SHORT, cloth=Cloth.GREEN)
ANYONE = next(iter(ruleset(RulesName.SQUAD).content.units.values()))[Side.PLAYER]
BAREHEADED = "dungeon_player_brute"
ROSTER_PIXELS = 48


def rgba(surface):
    return np.frombuffer(pygame.image.tobytes(surface, "RGBA"), np.uint8).reshape(-1, 4).astype(int)


def portrait(look, appearance, side=LARGE_PORTRAIT):
    picture = portrait_of(SHEETS, replace(ANYONE, look=look, appearance=appearance), side)
    return rgba(pygame.transform.smoothscale(picture, (side, side)))


def figure(look, appearance, frame="idle/1/0"):
    sprite, canvas = (
        personal_frame(SHEETS, look, frame, appearance),
        pygame.Surface((240, 240), pygame.SRCALPHA),
    )
    canvas.blit(sprite.surface, sprite.rect_at((120, 190)))
    return rgba(canvas)


def differing(first, second):
    return (np.abs(first - second).max(axis=1) > 30).sum()


@pytest.mark.parametrize("rules", RulesName)
def test_every_type_that_a_party_is_made_of_takes_an_appearance(rules):
    content = ruleset(rules).content
    looks = {
        content.units[kind][Side.PLAYER].look for role in Role for kind in content.defaults[Side.PLAYER][role]
    }
    assert len(looks) >= len(Role)
    assert looks <= set(LOOKS) == {path.stem for path in SPRITES.glob("people/busts/*.json")}


@pytest.mark.parametrize(("key", "hint"), get_type_hints(Appearance).items())
def test_every_word_gives_another_portrait(key, hint):
    base = completed(PLAIN)
    drawn = {word: portrait(BAREHEADED, replace(base, **{key: word}), 160) for word in get_args(hint)[0]}
    alike = [
        pair for pair in combinations(drawn, 2) if (np.abs(drawn[pair[0]] - drawn[pair[1]]) > 12).sum() < 12
    ]
    assert alike == []


@pytest.mark.parametrize("look", LOOKS)
def test_a_scar_shows_at_the_size_of_the_roster(look):
    for name in ("Bram", "Maren"):
        who = draw_appearance(look + name, name=name)
        before, after = (portrait(look, each, ROSTER_PIXELS) for each in (who, scarred(who)))
        assert (np.abs(before - after).max(axis=1) > 12).sum() >= 6, who


@pytest.mark.parametrize("scar", SCARS)
def test_a_beard_hides_no_scar(scar):
    def shown(beard):
        who = replace(completed(PLAIN), beard=beard)
        return differing(portrait(BAREHEADED, who), portrait(BAREHEADED, replace(who, scar=scar)))

    assert shown(Beard.LONG) > shown(Beard.NONE) / 2


@pytest.mark.parametrize("look", LOOKS)
def test_a_persons_colour_shows_from_the_front_and_from_behind(look):
    for frame in ("idle/1/0", "idle/5/0"):
        one, other = (figure(look, replace(PLAIN, cloth=cloth), frame) for cloth in (Cloth.LIME, Cloth.WINE))
        assert differing(one, other) > 15, frame


@pytest.mark.parametrize("look", FRIENDS)
def test_whatever_they_wear_the_players_people_are_still_in_blue(look):
    frames = np.vstack([figure(look, replace(PLAIN, cloth=Cloth.YELLOW), f"idle/{n}/0") for n in range(8)])
    red, _, blue, _ = frames[frames[:, 3] > 127].T
    assert (blue > red + 50).mean() > 0.1


@pytest.mark.parametrize("look", VILLAINS)
def test_a_villain_in_teal_is_still_far_more_red_than_blue(look):
    frames = np.vstack([figure(look, replace(PLAIN, cloth=Cloth.TEAL), f"idle/{n}/0") for n in range(8)])
    red, green, blue, _ = frames[frames[:, 3] > 127].T
    assert (red > green + 50).sum() > 3 * (blue > red + 50).sum()


def test_a_teal_coat_turns_blue_so_that_it_is_not_taken_for_the_wearers_colour():
    red, green, blue, alpha = figure("squad_player_scout", replace(PLAIN, cloth=Cloth.WINE)).T
    assert ((alpha > 127) & (green > red + 80) & (abs(green - blue) < 16)).sum() < 25


@pytest.mark.parametrize("look", LOOKS)
def test_a_person_keeps_the_outline_of_their_type(look):
    shaggiest = replace(PLAIN, hair_style=HairStyle.LONG, beard=Beard.LONG)
    plain, own = (figure(look, each)[:, 3] > 127 for each in (None, shaggiest))
    assert (plain & own).sum() / (plain | own).sum() > 0.8


def test_every_layer_of_hair_that_the_board_asks_for_is_baked():
    wanted = {name for names in (*HAIR_LAYERS.values(), *BEARD_LAYERS.values()) for name in names}
    sheet = SHEETS.layers(f"figures/{BAREHEADED}")
    assert [name for name in wanted if not any(sheet.layer(f"{name}/idle/{n}/0") for n in (1, 5))] == []


def test_what_a_type_leaves_unsaid_is_the_same_in_its_portrait_and_its_figure():
    said, look = Appearance(hair=Hair.RED), "squad_gaffer"
    assert (figure(look, said) == figure(look, completed(said))).all()
    assert (portrait(look, said) == portrait(look, completed(said))).all()


def test_a_figure_with_no_layers_stays_as_it_was_made():
    assert (figure("squad_boar", PLAIN) == figure("squad_boar", None)).all()
    assert (portrait("squad_boar", PLAIN) == portrait("squad_boar", None)).all()


def test_the_board_redraws_a_figure_whose_appearance_alone_has_changed():
    board = Board(np.zeros((3, 3), int))
    renderer, camera = BoardRenderer(board, SHEETS), camera_on(board, 1.0)
    first, second, again = (
        draw(board, camera, Stage((figure_on(board, (1, 1), appearance=each),)), renderer)[0]
        for each in (PLAIN, replace(PLAIN, cloth=Cloth.PINK), PLAIN)
    )
    assert changed(first, second).sum() > 50
    assert not changed(first, again).any()
