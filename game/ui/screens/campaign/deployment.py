"""Placing a campaign's party in a map's deploy zone."""

from msgspec.structs import replace

from game.battle.scenario import Scenario
from game.input.intents import Intent
from game.level.board import Board
from game.ui.battle.screen import BattleScreen
from game.ui.screen import Go, Screen, Transition
from game.ui.screens.campaign.flow import CampaignFlow
from game.ui.screens.setup.deployment_screen import DeploymentScreen


class PartyDeployment(DeploymentScreen):
    def __init__(self, flow: CampaignFlow, board: Board, back: Screen | Go) -> None:
        super().__init__(flow.context, Scenario(board), back)
        self._flow = flow
        for name, tile in flow.state.places.items():
            if name in self.deployment.places:
                self.deployment.place(name, tile)
        self._show_places()

    def handle(self, intent: Intent) -> Transition:
        before = dict(self.deployment.places)
        transition = super().handle(intent)
        if self.deployment.places != before:
            self._flow.become(replace(self._flow.state, places=dict(self.deployment.places)))
        return transition

    def _battle_on(self, board: Board) -> BattleScreen:
        return self._flow.fight(board)
