"""Expeditions at chosen stages, made with no battle fought, so that tuning changes no test of them."""

from msgspec.structs import replace

from game.ai.difficulty import Difficulty
from game.campaign.expedition import camp, travel
from game.campaign.expedition.state import BattleStop, Visit
from game.campaign.party.state import Death, Ending, Member, Outcome, Result
from game.terms import Role, RulesName

SEED = 7


def veteran(title):
    return f"Veteran {title}"


def begun(rules="squad", seed=SEED, **changes):
    return replace(camp.begin(RulesName(rules), Difficulty.NORMAL, seed), **changes)


def _battles_first(state):
    """Return the open lanes that have a battle or, if none has, all of them."""
    lanes, stops = state.lanes_open(state.leg), state.road[state.leg]
    return [lane for lane in lanes if isinstance(stops[lane], BattleStop)] or lanes


def passed(state, lane=None):
    """Win a battle on paper, or walk past an event or a trader: by default, the last open battle."""
    leg, lane = state.leg, _battles_first(state)[-1] if lane is None else lane
    fought = isinstance(state.road[leg][lane], BattleStop)
    result = Result(outcome=Outcome.WON, rounds=5 + leg, kills=3 + leg) if fought else None
    return replace(
        state,
        history=(*state.history, Visit(lane=lane, battle=result)),
        visiting=None,
        members=tuple(replace(member, battles=member.battles + fought) for member in state.members),
        ending=Ending.WON if leg + 1 == len(state.road) else None,
    )


def advanced(state, legs, **changes):
    while state.leg < legs:
        state = passed(state)
    return replace(state, **changes)


def changed(state, index, **changes):
    return state.with_member(replace(state.members[index], **changes))


def with_stop(state, **changes):
    """Make the first stop of the next leg a battle, change it, and march to it."""
    road, lane = list(state.road), state.lanes_open(state.leg)[0]
    stops = road[state.leg]
    stop = stops[lane]
    if not isinstance(stop, BattleStop):
        stop = replace(road[0][0], title=stop.title, onward=stop.onward, stretch=stop.stretch)
    road[state.leg] = (*stops[:lane], replace(stop, **changes), *stops[lane + 1 :])
    return travel.march(replace(state, road=tuple(road)), lane)


def at_wayside(state, kind, **fields):
    """Make the first stop of the next leg an `EventStop` or a `TraderStop`, and march to it."""
    road, lane = list(state.road), state.lanes_open(state.leg)[0]
    stops = road[state.leg]
    kept = {name: getattr(stops[lane], name) for name in ("title", "biome", "seed", "onward", "stretch")}
    road[state.leg] = (*stops[:lane], kind(**kept | fields), *stops[lane + 1 :])
    return travel.march(replace(state, road=tuple(road)), lane)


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
        death=Death(1, 4, veteran("Goblin Archer") if rules == "dungeon" else "Deadeye"),
    )
    return changed(state, 4, wounds=2, merit=3, kills=1, promotions=("mountaineer",))


def victorious(rules="squad"):
    state = seasoned(rules, legs=len(begun().road), ending=Ending.WON, scouted=(0,))
    state = changed(
        state, 1, merit=15, kills=9, promotions=("plunging_shot", "king_of_the_hill", "soft_landing")
    )
    state = changed(state, 3, kills=3, promotions=("dead_ground",), death=Death(5, 9, veteran("Wrecker")))
    joined = (
        Member("Tuck", Role.BRUTE, 3, 9, ("stormer", "mountaineer"), 4, 6),
        Member("Noll", Role.SCOUT, battles=1),
    )
    return replace(state, members=(*state.members, *joined))
