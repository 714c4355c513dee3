"""Chooses a battle's music from the view on screen, so that it tells nothing that the player cannot see."""

from game.rules.model.view import View
from game.ui.music.pieces import BIOME_PIECES, Cue, Piece


class BattleMusic:
    def __init__(self, hotseat: bool) -> None:
        self._hotseat = hotseat
        self._bosses: dict[str, int] = {}
        """The round in which each was first seen awake. Its piece plays on while it is out of sight."""

    def cue(self, view: View) -> Cue:
        if view.winner is not None:
            won = view.winner == view.side or (self._hotseat and view.winner != "draw")
            return Cue(Piece.VICTORY if won else Piece.DEFEAT)
        land = BIOME_PIECES[view.board.biome]
        # Two people share the speakers, so the music must not follow what only one of them sees.
        if self._hotseat:
            return Cue(land, fighting=True)
        foes = [unit for unit in view.units.values() if unit.side is not view.side and unit.active]
        for foe in foes:
            if foe.profile.boss:
                self._bosses.setdefault(foe.name, view.round)
        beaten = {unit.name for unit in view.fallen} | {
            name for name in view.units if view.units[name].downed
        }
        # A replay can go back to before a boss was met.
        met = {name for name, first in self._bosses.items() if first <= view.round}
        return Cue(Piece.BOSS if met - beaten else land, fighting=bool(foes))
