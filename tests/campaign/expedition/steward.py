"""Plays whole expeditions: the AI in battle, and a plain policy at camp."""

from game.ai.difficulty import Difficulty
from game.battle.session import Session
from game.battle.simulation import LONGEST_BATTLE
from game.campaign.expedition import camp
from game.campaign.expedition.aftermath import conclude
from game.campaign.expedition.battles import battle_of
from game.campaign.expedition.party import volunteers
from game.campaign.expedition.state import Prize
from game.campaign.party import camp as party_camp
from game.campaign.party.members import promotions_offered
from game.terms import RulesName, Side

# What the policy would give for a prize, and to be spared a step of danger, in supplies.
PRIZES = {Prize.NOTHING: 0, Prize.SHELTER: 3, Prize.LESSONS: 3, Prize.CAPTIVE: 4}
DANGER = 3


def rested(expedition):
    """Replace the fallen, tend the worst hurt, drill with what is spare, and take the first promotions."""
    while after := next(filter(None, _wishes(expedition)), None):
        expedition = after
    return expedition


def _wishes(expedition):
    party = expedition.party
    for member in party:
        for perk in promotions_offered(expedition, member):
            yield party_camp.promote(expedition, member, perk)
    yield camp.hire(expedition, volunteers(expedition)[0]).after
    worst = max(party, key=lambda member: member.wounds)
    if worst.wounds > 1:
        yield party_camp.tend(expedition, worst).after
    for item in camp.lost_items(expedition):
        yield camp.make_item(expedition, party[0], item).after
    if expedition.supplies > party_camp.FIRST_SUPPLIES or expedition.leg == len(expedition.road) - 1:
        yield from (party_camp.drill(expedition, member).after for member in party)


def chosen_lane(expedition):
    def worth(lane):
        stop = expedition.road[expedition.leg][lane]
        return stop.supplies + PRIZES[stop.prize] - DANGER * stop.danger

    return max(expedition.lanes_open(expedition.leg), key=worth)


def session_of(expedition):
    board, units, seed = battle_of(expedition)
    return Session(board, expedition.rules, seed, expedition.difficulty, units=units)


def fought(session):
    while (view := session.view(Side.PLAYER)).winner is None and view.round <= LONGEST_BATTLE:
        while order := session.advice():
            session.do(order)
        session.end_turn()
    return session


def counted(expedition, session):
    record = session.record()
    return conclude(expedition, record.start.units, record.events)


def journey(rules, seed, difficulty=Difficulty.NORMAL):
    """Yield an expedition as it begins, and after each of its battles."""
    yield (expedition := camp.begin(RulesName(rules), difficulty, seed))
    while not expedition.over:
        expedition = rested(expedition)
        expedition = camp.march(expedition, chosen_lane(expedition))
        yield (expedition := counted(expedition, fought(session_of(expedition))))
