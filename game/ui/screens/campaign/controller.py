"""A campaign being played: says which screen comes next."""

from collections.abc import Iterator
from pathlib import Path

from game.assets import shipped_campaign
from game.battle.record import BattleRecord
from game.battle.session import Session
from game.campaign.party.campsite import Campsite, campsite_in
from game.campaign.party.state import Member
from game.campaign.story.carry_over import ready_for
from game.campaign.story.forces import cast_of, session_on, with_party
from game.campaign.story.maps import NextMap, next_map
from game.campaign.story.progress import conclude, march
from game.campaign.story.state import Campaign
from game.campaign.story.volunteers import hire, vacancies, volunteers
from game.generate.titles import tr_place
from game.level.board import Board
from game.level.names import rules_name
from game.packs.installed import installed_folders
from game.saves.format import Game
from game.terms import Biome, Side
from game.text import tr
from game.tiled.errors import MapError
from game.ui.battle.screen import BattleScreen
from game.ui.screen import Go, Screen
from game.ui.screens.camp import texts
from game.ui.screens.camp.actions import CampActions
from game.ui.screens.camp.controller import CampAction, CampTexts
from game.ui.screens.camp.screen import CampScreen
from game.ui.screens.campaign.battle_mode import CampaignBattle
from game.ui.screens.campaign.deployment import PartyDeployment
from game.ui.screens.campaign.ending import ending_screen
from game.ui.screens.campaign.flow import CampaignFlow
from game.ui.screens.messages import complaint, question
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Divider, Note
from game.ui.toolkit.menu import Button


class CampaignController(CampaignFlow):
    _ahead: NextMap | None = None
    """As it was last loaded; None if it did not load."""

    def open(self) -> Screen:
        if self.state.fighting is None or self.battle is None:
            return self.rest()
        return BattleScreen(self.context, Session.resume(self.battle), CampaignBattle(self))

    def count(self, battle: BattleRecord) -> Campaign:
        self.battle = battle
        self.become(conclude(self.state, battle))
        return self.state

    def rest(self) -> Screen:
        if self.state.over:
            self.become(self.state)
            return ending_screen(self)
        fault = self._look_ahead()
        if fault:
            return self._complain(CampScreen(self), fault)
        return CampScreen(self) if self.state.members else self._deploy(Go.TITLE)

    def onward(self, back: Screen) -> Screen:
        # The pack may have come back, or been edited, while the party was camped.
        if fault := self._look_ahead():
            return self._complain(back, fault)
        if due := texts.due_for_promotion(self.state):
            text = tr(
                "A promotion has yet to be chosen for {names}. It will keep until the next camp.", names=due
            )
            anyway = Button(tr("March anyway"), lambda: self._deploy(back))
            return question(self.context, back, tr("March unpromoted?"), text, anyway)
        return self._deploy(back)

    def fight(self, board: Board) -> BattleScreen:
        assert self._ahead is not None
        self.state, self.battle = march(self.state, self._ahead), None
        return BattleScreen(self.context, session_on(self.state, board), CampaignBattle(self))

    def game(self, battle: BattleRecord | None) -> Game:
        return Game(battle, campaign=self.state)

    def campsite(self) -> Campsite:
        return campsite_in(self.state.battles[-1].biome if self.state.leg else Biome.STEPPE, self.state)

    def texts(self) -> CampTexts:
        state, board = self.state, self._ahead.board if self._ahead else None
        heading = [tr(state.pack.title)]
        for last in state.battles[-1:]:
            heading = [tr(texts.OUTCOMES[last.outcome].at_place, place=tr_place(last.title))]
        advice = tr("Spend supplies on the party, or save them. Then march on.")
        if self.vacancies:
            advice = tr("Volunteers will take the places of the fallen, for nothing.")
        if board:
            heading.append(
                tr(
                    "Next: {place}, under the {rules} rules",
                    place=tr_place(board.title),
                    rules=rules_name(board.rules),
                )
            )
            if not board.deploy and any(spawn.side is Side.PLAYER for spawn in board.spawns):
                advice = tr("Only those whom the story calls on will fight next. The rest wait here.")
        saved = tr("The campaign is saved after every choice.")
        return CampTexts(texts.DOT.join(heading), advice, tr("March on"), saved)

    @property
    def vacancies(self) -> int:
        return vacancies(self.state)

    def may_rename(self, member: Member) -> bool:
        return member.unscripted

    def reserved_names(self) -> set[str]:
        return cast_of(self._ahead.board) if self._ahead else set()

    def own_actions(self, camp: Screen, member: Member | None) -> list[CampAction]:
        if member:
            return []
        return [
            CampActions(self, camp).hiring(
                [(each, hire(self.state, each)) for each in volunteers(self.state)]
            )
        ]

    def _look_ahead(self) -> str | None:
        """Load the next map and ready the party for it. Return the reason, if it cannot be done."""
        try:
            self._ahead = next_map(self.state, _other_folders())
        except MapError as error:
            self._ahead = None
            self.become(self.state)
            return str(error)
        self.become(ready_for(self.state, self._ahead))
        return None

    def _deploy(self, back: Screen | Go) -> Screen:
        assert self._ahead is not None
        board = with_party(self.state, self._ahead.board)
        movable = (each for each in board.spawns if each.side is Side.PLAYER and not each.target)
        if any(spawn.tile in board.deploy for spawn in movable):
            return PartyDeployment(self, board, back)
        return self.fight(board)

    def _complain(self, under: Screen, fault: str) -> Screen:
        advice = tr(
            "Nothing is lost, and the party stays at its camp. Mend {title}, put it back or install it "
            "again, and then march on.",
            title=tr(self.state.pack.title),
        )
        dialog = complaint(self.context, under, tr("The next map does not load"), fault)
        dialog.rows = [*dialog.rows, Divider(), Note(advice, "check", theme.GOOD)]
        return dialog


def _other_folders() -> Iterator[Path]:
    """Yield the folders in which a pack may be that is no longer where it was."""
    yield from filter(None, [*installed_folders(), shipped_campaign()])
