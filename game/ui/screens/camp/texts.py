"""How a party's facts are put to the player."""

from collections.abc import Sequence
from typing import NamedTuple

from game.campaign.party.members import promotions_offered
from game.campaign.party.state import Outcome, Result, Run
from game.text import comma_list, tr_name, tr_noop, trn

DOT = " \N{MIDDLE DOT} "
SUPPLIES_ICON = "supplies"


class OutcomeTexts(NamedTuple):
    alone: str
    at_place: str
    in_round: str


OUTCOMES = {
    Outcome.WON: OutcomeTexts(tr_noop("Won"), tr_noop("Won at {place}"), tr_noop("Won in round {round}")),
    Outcome.DRAWN: OutcomeTexts(
        tr_noop("Drawn"), tr_noop("Drew at {place}"), tr_noop("Drawn in round {round}")
    ),
    Outcome.RETREATED: OutcomeTexts(
        tr_noop("Retreated"), tr_noop("Retreated from {place}"), tr_noop("Retreated in round {round}")
    ),
    Outcome.LOST: OutcomeTexts(tr_noop("Lost"), tr_noop("Lost at {place}"), tr_noop("Lost in round {round}")),
}


def supplies(number: int) -> str:
    return trn("{count} supply", "{count} supplies", number)


def totals(battles: Sequence[Result]) -> list[str]:
    won = sum(battle.outcome is Outcome.WON for battle in battles)
    return [
        trn("{won} of {count} battle won", "{won} of {count} battles won", len(battles), won=won),
        trn("{count} round", "{count} rounds", sum(battle.rounds for battle in battles)),
        trn("{count} enemy felled", "{count} enemies felled", sum(battle.kills for battle in battles)),
    ]


def due_for_promotion(run: Run) -> str:
    """Name those who have a promotion to choose."""
    return comma_list(tr_name(member.name) for member in run.party if promotions_offered(run, member))
