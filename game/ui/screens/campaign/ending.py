"""The end of a campaign."""

from game.ai.difficulty import Difficulty
from game.campaign.epilogue.of_campaign import campaign_epilogue
from game.campaign.party.state import Outcome
from game.generate.titles import tr_place
from game.text import tr, tr_noop, trn
from game.ui.screen import Screen
from game.ui.screens.camp import texts
from game.ui.screens.camp.ending import EndingScreen, Way
from game.ui.screens.campaign.flow import CampaignFlow
from game.ui.screens.dialog import Dialog
from game.ui.screens.epilogue.panel import Epilogue
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Entry, Note, Row
from game.ui.toolkit.menu import Button, Menu

SETTINGS = {
    Difficulty.EASY: tr_noop("on easy"),
    Difficulty.NORMAL: tr_noop("on normal"),
    Difficulty.HARD: tr_noop("on hard"),
}
BATTLES_LISTED = 20


def ending_screen(flow: CampaignFlow) -> Screen:
    state = flow.state
    told = trn(
        "It ended at {place}, and {count} of the {marched} who marched came home.",
        "It ended at {place}, and {count} of the {marched} who marched came home.",
        len(state.party),
        place=state.title_of(state.leg - 1),
        marched=len(state.members),
    )
    totals = texts.totals(state.battles)
    if state.retries:
        totals.append(trn("{count} battle tried again", "{count} battles tried again", state.retries))
    totals.append(tr(SETTINGS[state.difficulty]))
    epilogue = Epilogue(tr(state.pack.title), told, texts.DOT.join(totals), campaign_epilogue(state))
    return EndingScreen(flow, epilogue, [Way(tr("The battles"), "exit", lambda under: _battles(flow, under))])


def _battles(flow: CampaignFlow, under: Screen) -> Screen:
    battles = flow.state.battles
    rows: list[Row] = [
        Entry(
            tr_place(battle.title),
            tr(texts.OUTCOMES[battle.outcome].in_round, round=battle.rounds),
            theme.GOOD if battle.outcome is Outcome.WON else theme.BAD,
            theme.TEXT,
        )
        for battle in battles[-BATTLES_LISTED:]
    ]
    if earlier := len(battles) - len(rows):
        rows.insert(0, Note(trn("After {count} other battle:", "After {count} other battles:", earlier)))
    menu = Menu(flow.context.sound, [Button(tr("Back"), lambda: under)])
    return Dialog(tr("The battles"), rows, menu, under, back=lambda: under)
