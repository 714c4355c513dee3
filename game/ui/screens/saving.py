"""Saving the game under a name of the player's choice."""

from game.saves.errors import SaveError
from game.saves.format import standing_of
from game.saves.listing import SaveFolder
from game.text import tr
from game.ui.screen import Context, Screen, Transition
from game.ui.screens.messages import complaint, question, remark
from game.ui.screens.typing import NameField, TypingDialog
from game.ui.toolkit.cards import Note
from game.ui.toolkit.menu import Button

LONGEST_NAME = 40


class SaveDialog(TypingDialog):
    def __init__(self, context: Context, under: Screen, save_folder: SaveFolder, suggestion: str) -> None:
        self._save_folder, self._suggestion = save_folder, suggestion
        super().__init__(
            context,
            under,
            tr("Save the game"),
            Note(tr("Type a name, or keep this one.")),
            NameField(suggestion, LONGEST_NAME),
            [Button(tr("Save"), self._save), Button(tr("Back"), lambda: under)],
        )

    @property
    def _name(self) -> str:
        return self._field.text.strip() or self._suggestion

    def _save(self) -> Transition:
        if not self._save_folder.has_slot(self._name):
            return self._write()
        taken = tr("There is already a save with this name: {save}", save=self._name)
        return question(
            self._context, self.under, tr("Replace it?"), taken, Button(tr("Replace"), self._write), back=self
        )

    def _write(self) -> Transition:
        try:
            self._context.save_writer.save_as(self._save_folder.slot(self._name), self._name)
        except SaveError as error:
            return complaint(self._context, self.under, tr("Not saved"), str(error))
        return remark(
            self._context,
            self.under,
            tr("Saved"),
            tr("{save} is under Load, and under Saves and replays on the title screen.", save=self._name),
        )


def save_dialog(context: Context, under: Screen) -> Screen:
    game, save_folder = context.save_writer.game, context.save_writer.save_folder
    if game is None or save_folder is None:
        return complaint(
            context, under, tr("Not saved"), tr("There is nothing to save, or nowhere to save it.")
        )
    title = standing_of(game).title

    def suggestion(title: str) -> str:
        return (
            tr("{title}, round {round}", title=title, round=game.battle.present.round)
            if game.battle
            else title
        )

    return SaveDialog(context, under, save_folder, suggestion(title[: LONGEST_NAME - len(suggestion(""))]))
