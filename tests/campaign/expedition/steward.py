"""Plays whole expeditions: the AI in battle, and a plain policy at camp."""

from game.ai.difficulty import Difficulty
from game.battle.session import Session
from game.campaign.expedition import camp, travel
from game.campaign.expedition.aftermath import conclude
from game.campaign.expedition.battles import battle_of
from game.campaign.expedition.party import volunteers
from game.campaign.expedition.state import Prize
from game.campaign.party.camp import FIRST_SUPPLIES
from game.terms import RulesName
from tests.campaign import policy
from tests.campaign.policy import fought

# What the policy would give for a prize, and to be spared a step of danger, in supplies.
PRIZES = {Prize.NOTHING: 0, Prize.SHELTER: 3, Prize.LESSONS: 3, Prize.CAPTIVE: 4}
DANGER = 3


def rested(expedition):
    """Replace the fallen, tend the worst hurt, drill with what is spare, and take the first promotions."""
    return policy.rested(expedition, policy.promotions, policy.equipment, _hiring, policy.tending, _spending)


def _hiring(expedition):
    yield camp.hire(expedition, volunteers(expedition)[0]).after


def _spending(expedition):
    for item in camp.lost_items(expedition):
        yield camp.make_item(expedition, expedition.party[0], item).after
    last = expedition.leg == len(expedition.road) - 1
    yield from policy.drilling(expedition, 0 if last else FIRST_SUPPLIES)


def chosen_lane(expedition):
    def worth(lane):
        stop = expedition.road[expedition.leg][lane]
        return stop.supplies + PRIZES[stop.prize] - DANGER * stop.danger

    return max(expedition.lanes_open(expedition.leg), key=worth)


def session_of(expedition):
    board, units, seed = battle_of(expedition)
    return Session(board, expedition.rules, seed, expedition.difficulty, units=units)


def counted(expedition, session):
    record = session.record()
    return conclude(expedition, record.start.units, record.events)


def journey(rules, seed, difficulty=Difficulty.NORMAL):
    """Yield an expedition as it begins, and after each of its battles."""
    yield (expedition := camp.begin(RulesName(rules), difficulty, seed))
    while not expedition.over:
        expedition = rested(expedition)
        expedition = travel.march(expedition, chosen_lane(expedition))
        yield (expedition := counted(expedition, fought(session_of(expedition))))
