from itertools import pairwise

import pytest
from msgspec.structs import replace

from game.ai.difficulty import Difficulty
from game.api import load_board
from game.assets import shipped_maps
from game.campaign.expedition import camp, travel
from game.campaign.expedition.battles import battle_of, foes_at
from game.campaign.expedition.campsite import campsite_of
from game.campaign.expedition.road import is_known
from game.campaign.expedition.road_board import country_of
from game.campaign.expedition.staging.retreat import TILES, retreat_zone
from game.campaign.expedition.staging.side_goals import side_goal_of
from game.campaign.expedition.state import BattleStop, EventStop, SideGoal, TraderStop
from game.campaign.expedition.tables.regions import region_of, regions
from game.campaign.party.state import Outcome
from game.rules.model.view import View
from game.rules.objectives import objective_tiles
from game.rules.registry import ruleset
from game.saves.records.board import save_board
from game.terms import LANDMARK_OF, Biome, BoardKind, Objective, RulesName, Side
from game.ui.screens.title import FRONT_MAP
from tests.campaign.expedition.stages import advanced, begun, passed, seasoned, victorious, with_stop

each_ruleset = pytest.mark.parametrize("rules", list(RulesName))
LOWLANDS = {Biome.COAST, Biome.BRINE_SHORE, Biome.MARSH}


def battles_in(stops):
    return [stop for stop in stops if isinstance(stop, BattleStop)]


def next_battles(road, leg, stop):
    """Yield each battle that could be the next after a stop."""
    for other in (road[leg + 1][lane] for lane in stop.onward):
        yield from [other] if isinstance(other, BattleStop) else next_battles(road, leg + 1, other)


@each_ruleset
def test_every_road_climbs_through_three_enemies_to_three_bosses_and_no_battle_is_like_the_last(rules):
    states = [begun(rules, seed) for seed in range(25)]
    assert len({state.road for state in states}) == len(states)
    assert begun(rules, 7) == states[7]
    everywhere = [stop for state in states for stops in state.road for stop in stops]
    assert {type(stop) for stop in everywhere} == {BattleStop, EventStop, TraderStop}
    assert {stop.biome for stop in everywhere} == set(Biome)
    assert {stop.objective for stop in battles_in(everywhere)} == set(Objective)
    assert {stop.side_goal for stop in battles_in(everywhere)} == {*SideGoal, None}
    assert {name for state in states for name in state.regions} == set(regions())
    for state in states:
        road = state.road
        assert {stop.biome for stop in road[0]} <= LOWLANDS
        assert road[-1][0].biome is Biome.ALPINE
        assert len({region_of(state, stretch).enemy(rules).title for stretch in range(3)}) == 3
        ends = [road[state.legs_of(stretch)[-1]] for stretch in range(3)]
        assert [(stop.boss, stop.biome in LANDMARK_OF) for [stop] in ends] == [(True, True)] * 3
        assert sum(len(battles_in(stops)) == len(stops) for stops in road) == 9
        for leg, (stops, following) in enumerate(pairwise(road)):
            assert {stop.onward for stop in stops} == {tuple(range(len(following)))}
            for stop in battles_in(stops):
                for other in next_battles(road, leg, stop):
                    assert stop.objective is not other.objective
                    assert stop.biome is not other.biome


@each_ruleset
def test_a_seed_gives_the_same_places_at_any_difficulty_and_to_any_party(rules):
    def places(difficulty, party):
        road = camp.begin(rules, difficulty, 3, party).road
        return [(stop.title, stop.seed, getattr(stop, "objective", None)) for stops in road for stop in stops]

    assert places(Difficulty.EASY, "wayfarers") == places(Difficulty.HARD, "hunters")


@each_ruleset
@pytest.mark.parametrize("difficulty", Difficulty)
def test_each_skull_is_one_enemy_more_and_the_hidden_way_one_fewer(rules, difficulty):
    for stops in camp.begin(rules, difficulty, 3).road:
        battles = [stop for stop in stops if isinstance(stop, BattleStop)]
        assert len({stop.foes - stop.danger + stop.shut for stop in battles}) <= 1


def test_scouting_shows_its_stretch_and_the_next_and_opens_a_way():
    state = advanced(begun(), 2)
    scouted = travel.scout(state)
    assert [leg for leg in range(15) if is_known(state, leg)] == [0, 1, 2, 4, 9, 14]
    assert [leg for leg in range(15) if is_known(scouted, leg)] == [*range(10), 14]
    [opened] = set(scouted.lanes_open(2)) - set(state.lanes_open(2))
    assert state.road[2][opened].foes < min(state.road[2][lane].foes for lane in state.lanes_open(2))


@pytest.mark.parametrize("scouted", [False, True])
def test_the_map_shows_what_lies_further_on_only_once_scouted(scouted):
    state = begun(scouted=(0,) * scouted)
    swapped = tuple(replace(stop, biome=Biome.ALPINE, kind=BoardKind.CAMP) for stop in state.road[2])
    other = replace(state, road=(*state.road[:2], swapped, *state.road[3:]))
    assert (save_board(country_of(state, 0).board) != save_board(country_of(other, 0).board)) == scouted


@each_ruleset
@pytest.mark.parametrize("leg", [0, 1, 2, 4, 5, 7, 9, 10, 12, 14])
def test_a_battle_is_what_its_sign_promised(rules, leg):
    state = advanced(begun(rules, seed=leg + 10 * len(rules), scouted=(0, 1, 2)), leg)
    chosen, region = ruleset(rules), region_of(state, state.stretch)
    for lane in (lane for lane in state.lanes_open(leg) if isinstance(state.road[leg][lane], BattleStop)):
        stop, (board, units, _) = state.road[leg][lane], battle_of(travel.march(state, lane))
        party, foes = ([unit for unit in units if unit.side is side] for side in Side)
        assert (board.title, board.biome, board.kind) == (stop.title, stop.biome, stop.kind)
        assert board.objective is stop.objective
        assert (len(foes), sum(bool(foe.profile.promotions) for foe in foes)) == (stop.foes, stop.veterans)
        savage = [foe for foe in foes if "savage" in foe.profile.traits]
        assert savage == [foe for foe in foes if foe.profile.promotions and rules == "dungeon"]
        bosses = [foe for foe in foes if foe.profile.boss]
        assert [(boss.type, boss.target) for boss in bosses] == [(region.boss(rules), True)] * stop.boss
        assert all(board.height(boss.tile) >= board.height(min(board.summit)) - 1 for boss in bosses)
        assert {foe.type for foe in foes if foe not in bosses} <= set(region.enemy(rules).groups[stop.group])
        assert len({unit.tile for unit in units}) == len({unit.name for unit in units}) == len(units)
        walkable = set(chosen.steps(board, party[0]).connected(party[0].tile))
        way_out = retreat_zone(board, units)
        assert len(way_out & walkable) == TILES
        goal = objective_tiles(View(board=board, side=Side.PLAYER, units={}))
        assert walkable >= {unit.tile for unit in units}
        assert stop.objective in (Objective.ROUT, Objective.SURVIVE) or walkable & goal
        if stop.side_goal:
            assert board.height(side_goal_of(board).area[:2]) > min(board.height(unit.tile) for unit in party)


@each_ruleset
def test_the_first_battle_has_none_of_the_first_skirmishs_enemies_or_names(rules):
    met = ruleset(rules).recruit(load_board(shipped_maps()[FRONT_MAP]).all_spawns)
    for seed in range(3):
        foes = [unit for unit in battle_of(with_stop(begun(rules, seed))).units if unit.side is Side.ENEMY]
        assert not {unit.name for unit in met} & {foe.name for foe in foes}
        assert not {unit.type for unit in met} & {foe.type for foe in foes}


def test_each_battle_that_was_not_won_adds_an_enemy_to_the_next_boss_alone():
    state = advanced(begun(), 6)
    outcomes = {0: Outcome.RETREATED, 2: Outcome.DRAWN, 4: Outcome.LOST}
    history = tuple(
        replace(visit, battle=replace(visit.battle, outcome=outcomes[leg])) if leg in outcomes else visit
        for leg, visit in enumerate(state.history)
    )
    state = replace(state, history=history)
    more = {leg: foes_at(state, state.road[leg][0]) - state.road[leg][0].foes for leg in (4, 7, 9, 14)}
    assert more == {4: 2, 7: 0, 9: 1, 14: 0}


@pytest.mark.parametrize("biome", Biome)
def test_the_camp_is_in_the_last_battles_country_with_a_seat_for_all_and_a_cairn_for_the_fallen(biome):
    marched = with_stop(seasoned(), biome=biome, kind=BoardKind.CAMP, objective=Objective.ROUT)
    board, fire, seats, _ = campsite_of(passed(marched, marched.visiting.lane))
    assert (board.biome, board.looks.pieces[fire]) == (biome, "campfire")
    assert "cairn" in board.looks.pieces.values()
    assert len(set(filter(board.standable, seats))) == len(seats) >= 6


def test_a_won_expedition_rests_at_the_lit_beacon():
    state = victorious()
    board, fire, seats, _ = campsite_of(state)
    assert (board.title, board.looks.pieces[fire]) == (state.road[-1][0].title, "brazier")
    assert fire in board.goal
    assert len(set(filter(board.standable, seats))) == 6


def test_waves_grow_with_a_stops_foes():
    stop = {"biome": Biome.MARSH, "kind": BoardKind.PLACE, "objective": Objective.SURVIVE, "side_goal": None}
    few, many = (battle_of(with_stop(begun(), foes=foes, **stop)) for foes in (3, 8))
    assert few.board.props == many.board.props != ()
    assert 0 < len(few.board.all_spawns) < len(many.board.all_spawns)
    assert "Mirefolk" in few.board.briefing
    assert "Brood" in battle_of(with_stop(begun("dungeon"), **stop)).board.briefing
