"""What a campaign's screens ask of its controller, so that none of them imports another."""

from abc import abstractmethod

from game.battle.record import BattleRecord
from game.campaign.story.state import Campaign
from game.level.board import Board
from game.ui.battle.screen import BattleScreen
from game.ui.screen import Screen
from game.ui.screens.camp.controller import RunController


class CampaignFlow(RunController[Campaign]):
    @abstractmethod
    def fight(self, board: Board) -> BattleScreen:
        """Begin the battle ahead, on a board that has the party on it."""

    @abstractmethod
    def count(self, battle: BattleRecord) -> Campaign:
        """Apply the result of a finished battle, and return the new state."""

    @abstractmethod
    def rest(self) -> Screen:
        """Return the camp, the ending if the campaign is over, or the battle if there is no party yet."""
