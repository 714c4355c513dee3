import pygame
from msgspec.structs import replace

from game.content.faces import draw_appearance, scarred
from game.render.people.figures import personal_frame
from game.render.people.portraits import portrait_of
from tests.render.drawing import SHEETS
from tests.render.test_people import ANYONE, LOOKS

SIDE, ACROSS = 128, 8


def test_a_person_of_each_look(match_reference):
    surface, people = pygame.Surface((SIDE * ACROSS, SIDE * 7), 0, 32), []
    surface.fill((84, 104, 72))
    for number, look in enumerate(LOOKS):
        who = draw_appearance(look, people, name=("Maren", "Bram", "Kit")[number % 3])
        people.append(scarred(who) if number % 4 == 0 else who)
        x, y = number % ACROSS * SIDE, number // ACROSS * SIDE * 7 // 3
        face = portrait_of(SHEETS, replace(ANYONE, look=look, appearance=people[-1]), SIDE)
        surface.blit(pygame.transform.smoothscale(face, (SIDE, SIDE)), (x, y))
        figure = personal_frame(SHEETS, look, "idle/1/0", people[-1])
        surface.blit(figure.surface, figure.rect_at((x + SIDE // 2, y + 280)))
    match_reference("people", surface)
