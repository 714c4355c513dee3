"""Expeditions at chosen stages, made with no battle fought, so that tuning changes no test of them."""

from msgspec.structs import replace

from game.ai.difficulty import Difficulty
from game.campaign.expedition import camp
from game.campaign.expedition.state import BattleResult
from game.campaign.party.state import Death, Ending, Member, Outcome
from game.terms import Role, RulesName

SEED = 7


def begun(rules="squad", seed=SEED, **changes):
    return replace(camp.begin(RulesName(rules), Difficulty.NORMAL, seed), **changes)


def advanced(state, legs, **changes):
    """Win some battles on paper, always by the last lane that is open."""
    battles = list(state.battles)
    for leg in range(state.leg, legs):
        lanes = state.road[leg - 1][battles[-1].lane].onward if leg else range(len(state.road[0]))
        battles.append(BattleResult(lane=lanes[-1], outcome=Outcome.WON, rounds=5 + leg, kills=3 + leg))
    members = tuple(replace(member, battles=legs) for member in state.members)
    return replace(state, battles=tuple(battles), members=members, **changes)


def changed(state, index, **changes):
    return state.with_member(replace(state.members[index], **changes))


def with_stop(state, **changes):
    """Change the first stop of the next leg, and march to it."""
    road, lane = list(state.road), state.lanes_open(state.leg)[0]
    stops = road[state.leg]
    road[state.leg] = (*stops[:lane], replace(stops[lane], **changes), *stops[lane + 1 :])
    return camp.march(replace(state, road=tuple(road)), lane)


def seasoned(rules="squad", legs=2, **changes):
    """The first member is wounded and promoted, the second is due a promotion, and the third has fallen."""
    state = advanced(begun(rules, supplies=7), legs, **changes)
    state = changed(state, 0, wounds=5, merit=4, kills=2, promotions=("falling_blow",))
    state = changed(state, 1, merit=6, kills=4, promotions=("plunging_shot",))
    state = changed(
        state,
        2,
        kills=1,
        battles=2,
        death=Death(1, 4, "Veteran Goblin Archer" if rules == "dungeon" else "Deadeye"),
    )
    return changed(state, 4, wounds=2, merit=3, kills=1, promotions=("mountaineer",))


def victorious(rules="squad"):
    state = seasoned(rules, legs=6, ending=Ending.WON, scouted=True)
    state = changed(
        state, 1, merit=15, kills=9, promotions=("plunging_shot", "king_of_the_hill", "soft_landing")
    )
    state = changed(state, 3, kills=3, promotions=("dead_ground",), death=Death(5, 9, "Veteran Wrecker"))
    joined = (
        Member("Tuck", Role.BRUTE, 3, 9, ("stormer", "mountaineer"), 4, 6),
        Member("Noll", Role.SCOUT, battles=1),
    )
    return replace(state, members=(*state.members, *joined))
