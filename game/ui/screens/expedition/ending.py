"""The end of an expedition."""

from game.ai.difficulty import Difficulty
from game.campaign.epilogue.of_expedition import expedition_epilogue
from game.campaign.expedition.starting_parties import starting_parties
from game.campaign.expedition.state import Expedition
from game.campaign.party.state import Ending
from game.level.names import rules_name
from game.saves.hall import PastRuns
from game.text import tr, tr_noop, trn
from game.ui.screen import Screen
from game.ui.screens.camp import texts
from game.ui.screens.camp.ending import EndingScreen, Way
from game.ui.screens.epilogue.panel import Epilogue
from game.ui.screens.expedition.flow import ExpeditionFlow
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Note
from game.ui.toolkit.theme import Size

TITLES = {
    Ending.WON: tr_noop("The beacon is lit"),
    Ending.LOST: tr_noop("The beacon stays dark"),
    Ending.ABANDONED: tr_noop("Turned back"),
}

SETTINGS = {
    Difficulty.EASY: tr_noop("{rules} rules, easy, seed {seed}"),
    Difficulty.NORMAL: tr_noop("{rules} rules, normal, seed {seed}"),
    Difficulty.HARD: tr_noop("{rules} rules, hard, seed {seed}"),
}


def ending_screen(flow: ExpeditionFlow) -> Screen:
    state = flow.state
    ways = [Way(tr("The road"), "exit", flow.onward), Way(tr("Set out again"), "flag", flow.again)]
    return EndingScreen(flow, epilogue_of(state), ways, _opened(state, flow.context.save_writer.past_runs()))


def epilogue_of(state: Expedition) -> Epilogue:
    return Epilogue(
        tr(TITLES[state.ending or Ending.LOST]), _story(state), _totals(state), expedition_epilogue(state)
    )


def _opened(state: Expedition, past: PastRuns) -> list[Note]:
    """Announce the parties that this run opened, if it is the latest."""
    if state.ending is not Ending.WON or past.runs[:1] != (state,):
        return []
    return [
        Note(tr("A new party can set out: {party}.", party=tr(party.title)), "flag", theme.ACCENT, Size.BODY)
        for party in starting_parties().values()
        if party.wins == past.wins
    ]


def _story(state: Expedition) -> str:
    goal = state.road[-1][0].place
    if state.ending is Ending.WON:
        return trn(
            "A fire burns on {place}, and {count} of the {marched} who marched saw it.",
            "A fire burns on {place}, and {count} of the {marched} who marched saw it.",
            len(state.party),
            place=goal,
            marched=len(state.members),
        )
    if not state.party:
        return tr("The last of the party fell at {place}.", place=state.visited(state.leg - 1).place)
    if state.ending is Ending.LOST:
        return tr("The party came to {place}, and could not hold it.", place=goal)
    return trn(
        "The party went home {count} stop short of {place}.",
        "The party went home {count} stops short of {place}.",
        len(state.road) - state.leg,
        place=goal,
    )


def _totals(state: Expedition) -> str:
    settings = tr(SETTINGS[state.difficulty], rules=rules_name(state.rules), seed=state.seed)
    return texts.DOT.join([*texts.totals(state.battles), settings])
