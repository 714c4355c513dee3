"""Expeditions with a past: scars, rescues, a great fall, a boss and two cairns."""

from msgspec.structs import replace

from game.campaign.party.people import newcomers, with_scar
from game.campaign.party.state import Cause, Death, Deed, DeedKind, Ending, Member, Outcome
from game.terms import Role
from tests.campaign.expedition.stages import SEED, advanced, begun, changed


def battle_legs(state):
    return [leg for leg, visit in enumerate(state.history) if visit.battle]


def storied(rules="squad", seed=SEED, ending=None):
    """It is camped before its last battle or, with an ending, over."""
    state = begun(rules, seed, supplies=7)
    state = advanced(state, len(state.road) - (ending is not Ending.WON), ending=ending)
    legs, names = battle_legs(state), [member.name for member in state.members]
    foe, boss = ("Deadeye", "Cairn King") if rules == "squad" else ("Ogre", "Hex Queen")
    deeds = (Deed(DeedKind.THREW, legs[0], foe, 3), Deed(DeedKind.SLEW, legs[-1], boss, boss=True))
    state = changed(
        state, 0, kills=9, merit=7, wounds=4, deeds=deeds, promotions=("falling_blow", "soft_landing")
    )
    state = state.with_member(with_scar(state, state.members[0], legs[1], fell=True))
    rescue = Deed(DeedKind.RESCUED, legs[1], names[0])
    state = changed(
        state, 2, kills=1, deeds=(rescue,), death=Death(legs[2], 4, foe, Cause.FALL, 2, unaided=True)
    )
    state = changed(state, 3, kills=3, death=Death(legs[-1], 9, boss, boss=True))
    [hired] = newcomers(state, [Member("Tuck", Role.BRUTE, battles=2, kills=2)])
    history = list(state.history)
    history[legs[3]] = replace(
        history[legs[3]], battle=replace(history[legs[3]].battle, outcome=Outcome.RETREATED)
    )
    return replace(
        state, members=(*state.members, replace(hired, joined=legs[2] + 1)), history=tuple(history)
    )
