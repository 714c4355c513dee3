"""Sharing a seed: typing, pasting and copying it."""

import re
from collections.abc import Callable

import pygame

from game.battle.scenario import fresh_seed
from game.campaign.party.state import LARGEST_SEED
from game.text import tr
from game.ui.screen import Context, Screen, Transition
from game.ui.screens.messages import complaint, remark
from game.ui.screens.typing import NameField, TypingDialog
from game.ui.toolkit.cards import Note
from game.ui.toolkit.menu import Button, Spinner

MOST_DIGITS = len(str(LARGEST_SEED))


def seed_in(text: str) -> int | None:
    """Return the one number in a text, such as "Seed 123,456", if it can be a seed."""
    numbers = re.findall(r"-?\d+", re.sub(r"(?<=\d)[\s,.'_](?=\d{3}(?!\d))", "", text))
    fits = len(numbers) == 1 and numbers[0].isdecimal() and len(numbers[0]) <= MOST_DIGITS
    return int(numbers[0]) if fits else None


def copied(context: Context, under: Screen, seed: int) -> Screen:
    try:
        pygame.scrap.put_text(str(seed))
    except pygame.error:
        text = tr("There is no clipboard to copy it to. The seed is {seed}.", seed=str(seed))
        return complaint(context, under, tr("Not copied"), text)
    text = tr("Whoever sets out with the seed {seed} and the same rules gets the same road.", seed=str(seed))
    return remark(context, under, tr("Copied"), text)


def seed_dialog(context: Context, under: Screen, seed: int, choose: Callable[[int], None]) -> Screen:
    field = NameField(str(seed), longest=80)

    def with_seed(then: Callable[[int], Transition]) -> Transition:
        if (typed := seed_in(field.text)) is not None:
            return then(typed)
        text = tr("A seed is one whole number, from 0 to {most}.", most=str(LARGEST_SEED))
        return complaint(context, dialog, tr("That is not a seed"), text)

    def use(typed: int) -> Screen:
        choose(typed)
        return under

    def resize(by: int) -> None:
        field.text = (field.text + "0")[:MOST_DIGITS] if by > 0 else field.text[:-1] or "0"

    def turn(by: int) -> None:
        last = field.text[-1:]
        field.text = field.text[:-1] + str((int(last) + by) % 10 if last.isdecimal() else 0)

    without_keys = [
        Spinner(tr("Digits"), lambda: str(len(field.text)), resize),
        Spinner(tr("Last digit"), lambda: field.text[-1:], turn),
    ]
    rows: list[Button | Spinner] = [
        Button(tr("Use this seed"), lambda: with_seed(use)),
        *(without_keys if context.devices.on_gamepad else []),
        Button(tr("Paste"), lambda: field.paste(whole=True)),
        Button(tr("Copy"), lambda: with_seed(lambda typed: copied(context, dialog, typed))),
        Button(tr("Any seed"), lambda: use(fresh_seed())),
        Button(tr("Back"), lambda: under),
    ]
    advice = Note(tr("Type or paste a seed. The same seed and rules give the same road."))
    dialog: Screen = TypingDialog(context, under, tr("Seed"), advice, field, rows)
    return dialog
