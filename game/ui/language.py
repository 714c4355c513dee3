"""The window's language: the system's, unless the player has chosen one."""

import os
from collections.abc import Iterable

import pygame

from game.campaign.party.state import Run
from game.content.appearance import Appearance, Gender
from game.content.faces import GENDERS
from game.content.language.choice import LANGUAGES, speak, wanted_from
from game.text import forget_people, note_gender, note_typed, tr

SYSTEM = "system"
CHOICES = (SYSTEM, *LANGUAGES)
WOMENS_TITLES = ("queen", "mother", "widow", "witch")
"""They give a gender to an enemy that has no face of its own."""


def system_languages() -> list[str]:
    """Return the codes that the player has told the system, the best first."""
    if given := os.environ.get("HIGHGROUND_LANGUAGE"):
        return [given]
    locales = pygame.system.get_pref_locales()
    return ["_".join(filter(None, (each["language"], each["country"]))) for each in locales]


def use_language(choice: str) -> None:
    _note_usual_genders()
    speak(system_languages() if choice == SYSTEM else [choice])


def forget_members() -> None:
    """Keep one party's names and genders from deciding how its namesakes are shown in the next game."""
    forget_people()
    _note_usual_genders()


def _note_usual_genders() -> None:
    for name, gender in GENDERS.items():
        note_gender(name, gender)
    for title in WOMENS_TITLES:
        note_gender(title, Gender.WOMAN)


def language_label(choice: str) -> str:
    if choice != SYSTEM:
        return LANGUAGES[choice]
    # Translators: the language setting, while it follows the computer's. Keep it short.
    return tr("Auto: {language}", language=LANGUAGES[wanted_from(system_languages())[-1]])


def note_genders(people: Iterable[tuple[str, Appearance | None]]) -> None:
    """Let translations agree with these people, whatever their names would suggest."""
    for name, appearance in people:
        if appearance and appearance.gender:
            note_gender(name, appearance.gender)


def note_members(run: Run) -> None:
    note_genders((member.name, member.appearance) for member in run.members)
    for member in run.members:
        note_typed(member.name, member.typed)
