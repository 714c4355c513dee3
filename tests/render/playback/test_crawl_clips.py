"""Opening doors and chests, laying out rooms, and random events, a frame at a time."""

from dataclasses import replace

import pytest

from game.battle.referee.referee import Referee
from game.battle.seen_events import witnessed
from game.content.packs import art_names
from game.render.board_renderer import BoardRenderer
from game.render.camera import Spot
from game.render.playback.effects import Burst, Coins, FloatingText, Missile, Sparks, Token
from game.render.playback.playback import INSTANT, Playback
from game.render.playback.resting import opening_stage
from game.render.scene.new_room import CHUNKS_AHEAD
from game.render.scene.picture import Picture
from game.render.stage import Build, Fog, NewRoom, Pose, Stage
from game.rules.registry import ruleset
from game.terms import Side
from tests.forcing import ForcedDice, HighDice, order
from tests.packs import pack_of
from tests.render.crawl import EAST_DOOR, PLAN, crawl_board
from tests.render.drawing import SHEETS, camera_on, changed, draw
from tests.render.filming import FRAME, cues, film, film_order, when

CONTENT = """
[dungeon.items.charm]
title = "Charm"
icon = "ability"

[dungeon.props.chest]
title = "Chest"
figure = "prop_chest"
sound = "chest"
opens = true
leaves = "open_chest"
gold = 30
loot = ["charm"]
"""
BY_THE_CHEST = PLAN.replace("0  0  0- 0  0  2+", "0  0  0- 0  0c 2+").replace(
    "0  0  0  0  0  2+ 0  0  0", "0  0  0  0  0C 2+ 0  0  0"
)


def crawl(plan=PLAN, content=CONTENT, dice=None):
    pack = pack_of(content)
    return Referee(crawl_board(plan, pack=pack), ruleset("dungeon", pack), dice or HighDice())


def heard(stills):
    names = [cue for _, cue in cues(stills)]
    assert set(names) <= set(art_names("sounds"))
    return list(dict.fromkeys(names))


def test_a_door_opens_its_room_is_laid_and_then_its_sleepers_are_set_down_and_wake():
    stills = film_order(crawl(), "S", "open", EAST_DOOR)
    laying = [still for still in stills if still.stage.new_room]
    rooms = [still.stage.new_room for still in laying]
    assert (rooms[0].opacity, rooms[-1].opacity) == (0, 1)
    assert len({still.stage.tick for still in laying}) == 1
    assert rooms[0].lift > 1 > 0.2 > rooms[-1].lift
    assert {(7, 3), (11, 5), (12, 6)} <= rooms[0].tiles
    assert laying[0].clips[-1].focus[-1][:2] == (9, 3)

    asleep = when(stills, lambda still: still.figure("T"))
    awake = when(stills, lambda still: still.figure("T") and not still.figure("T").asleep)
    assert laying[-1].time < asleep < awake - 0.4
    assert heard(stills)[-3:] == ["door", "new_room", "alert"]


def test_a_doorway_is_never_empty_and_nothing_shatters():
    stills = film_order(crawl(), "S", "open", EAST_DOOR)
    doors = [[each for each in still.stage.props if each.tile == EAST_DOOR] for still in stills]
    assert all(any(each.opacity == 1 and each.passage == (1, 0) for each in here) for here in doors)
    assert [[each.build for each in doors[index]] for index in (0, -1)] == [[Build.SOLID], [Build.OPEN]]
    assert "smash" not in heard(stills)


def test_with_reduced_motion_a_room_is_simply_there():
    stills = film_order(crawl(), "S", "open", EAST_DOOR, reduced=True)
    assert not any(still.stage.new_room or still.showing(Sparks) for still in stills)
    assert {still.figure("T").at for still in stills if still.figure("T")} == {(8, 2, 0)}


def test_at_instant_speed_a_room_is_there_in_the_first_frame():
    referee = crawl()
    before = referee.state
    playback = Playback(referee.rules, before.view(Side.PLAYER))
    playback.queue(witnessed(before, order(referee, "S", "open", EAST_DOOR), Side.PLAYER)[0])
    playback.advance(FRAME, INSTANT)
    assert playback.view.board.is_floor((9, 3))
    assert not playback.busy
    assert playback.stage().new_room is None


def laying(rotation=0):
    """Return the boards before and after a door opens, a camera, and a stage as the room starts to show."""
    referee = crawl()
    before = referee.state.view(Side.PLAYER).board
    stage = next(still.stage for still in film_order(referee, "S", "open", EAST_DOOR) if still.stage.new_room)
    after = referee.state.view(Side.PLAYER).board
    return before, after, camera_on(after, 0.5, rotation, (800, 560)), stage


@pytest.mark.parametrize("rotation", [0, 1, 2])
def test_a_room_is_laid_from_the_old_picture_to_the_new_whatever_was_drawn_before(rotation):
    before, after, camera, stage = laying(rotation)
    renderer, at_rest = BoardRenderer(before, SHEETS), replace(stage, new_room=None)
    old = draw(before, camera, at_rest, renderer)[0]
    renderer.set_board(after)
    first, middle, last = (
        replace(stage, new_room=NewRoom(stage.new_room.tiles, *state)) for state in ((2, 0), (1, 0.5), (0, 1))
    )
    shown = [draw(after, camera, each, renderer)[0] for each in (first, middle, last, at_rest)]
    assert not changed(shown[0], old).any()
    assert not changed(shown[1], draw(after, camera, middle)[0]).any()
    assert changed(shown[1], old).any()
    assert not changed(shown[3], draw(after, camera, at_rest)[0]).any()
    # Silhouettes come only once it has landed.
    assert changed(shown[2], shown[3]).mean() < 0.005


def test_a_new_room_is_painted_a_few_chunks_a_frame_and_the_old_one_is_kept(monkeypatch):
    before, after, camera, stage = laying()
    camera, renderer = replace(camera, zoom=1.0, size=(1600, 900)), BoardRenderer(before, SHEETS)
    in_view = len(draw(before, camera, renderer=renderer)[1].chunks)
    painted, paint = [], Picture._painted
    monkeypatch.setattr(Picture, "_painted", lambda *given: painted.append(given) or paint(*given))
    renderer.set_board(after)
    counts = []
    for each in [stage] * 12 + [replace(stage, new_room=None)]:
        draw(after, camera, each, renderer)
        counts.append(len(painted) - sum(counts))
    assert max(counts) == CHUNKS_AHEAD
    assert len(painted) < in_view


def test_gold_and_then_an_item_rise_from_a_chest_and_the_item_is_handed_on():
    referee = crawl(BY_THE_CHEST)
    stills = film_order(referee, "C", "open", (5, 5))
    assert heard(stills)[-3:] == ["chest", "gold", "treasure"]
    assert when(stills, lambda still: still.showing(Coins)) < when(stills, lambda still: still.showing(Token))
    tokens = list(dict.fromkeys(token for still in stills for token in still.showing(Token)))
    assert [(token.start[:2], token.end[:2]) for token in tokens] == [((5, 5), (5, 5)), ((5, 5), (5, 4))]
    assert {"+30 gold", "Charm"} <= {word.text for still in stills for word in still.showing(FloatingText)}

    stills = film_order(referee, "C", "hand_over:charm", None, "S")
    (token,) = {token for still in stills for token in still.showing(Token)}
    assert (token.start[:2], token.end[:2], token.icon) == ((5, 4), (5, 3), "ability")
    assert "hand_over" in heard(stills)


def event(at, ability):
    """Film the round that begins with a Power roll of 1, in a dungeon that has one event."""
    never = (f'{name} = {{ ability = "it", weight = 0 }}' for name in ruleset("dungeon").content.events)
    own = [f"[dungeon.abilities]\nit = {{ {ability} }}", "[dungeon.events]"]
    own.append(f'it = {{ ability = "it", at = "{at}" }}')
    referee = crawl(content="\n".join([*own, *never]), dice=ForcedDice([6, 1, 1]))
    referee.end_turn()
    return film(referee, referee.end_turn)


@pytest.mark.parametrize(
    ("at", "unit", "pose", "from_overhead"),
    [
        ("above", "goblin", Pose.JUMP, True),
        ("wall", "giant_spider", Pose.CLIMB, True),
        ("wall", "goblin", Pose.WALK, False),
    ],
)
def test_an_event_is_pointed_out_before_its_monster_drops_crawls_down_or_walks_in(
    at, unit, pose, from_overhead
):
    stills = event(at, f'effects = [{{ do = "spawn", unit = "{unit}" }}]')
    arrivals = [(still, each) for still in stills for each in still.stage.figures if each.side is Side.ENEMY]
    (still, first), (_, last) = arrivals[1], arrivals[-1]
    assert when(stills, lambda each: each.showing(Token)) < still.time - 1
    assert (first.pose, first.at.z > last.at.z + 1.5) == (pose, from_overhead)
    assert "omen" in heard(stills)


def test_an_events_missiles_fall_from_overhead_before_its_burst():
    stills = event(
        "near", 'missile = "rock", volley = 5, burst = "dust", effects = [{ do = "terrain", rise = 1 }]'
    )
    stones = {stone for still in stills for stone in still.showing(Missile)}
    assert len(stones) == 5
    assert all(stone.start.z > stone.end.z + 10 for stone in stones)
    assert when(stills, lambda still: still.showing(Missile)) < when(
        stills, lambda still: still.showing(Burst)
    )


def test_in_the_fog_a_shut_door_keeps_its_colour_and_an_open_one_does_not():
    board = crawl_board()
    camera = replace(camera_on(board), focus=Spot(*EAST_DOOR))
    door = next(each for each in opening_stage(board).props if each.tile == EAST_DOOR)
    x, y = camera.to_screen(Spot(*EAST_DOOR, 0.6))
    renderer, fogs = BoardRenderer(board, SHEETS), (None, Fog(frozenset(), frozenset()))
    for shut in (door.shut, False):
        stages = (Stage(props=(replace(door, shut=shut),), fog=fog) for fog in fogs)
        assert changed(*(draw(board, camera, each, renderer)[0] for each in stages))[x, y] != shut
    assert door.shut


def test_a_sleeper_snores_over_its_head():
    referee = crawl()
    stage = next(
        still.stage
        for still in film_order(referee, "S", "open", EAST_DOOR)
        if still.figure("T") and still.figure("T").opacity == 1
    )
    board = referee.state.view(Side.PLAYER).board
    camera = camera_on(board, 0.5, size=(800, 560))
    quiet = replace(stage, figures=tuple(replace(each, asleep=False) for each in stage.figures))
    x, y = camera.to_screen(next(each.at for each in stage.figures if each.name == "T"))
    assert (
        changed(draw(board, camera, stage)[0], draw(board, camera, quiet)[0])[
            x : x + 40, y - 75 : y - 25
        ].sum()
        > 150
    )
