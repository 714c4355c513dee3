"""The window as the game wants it: 32-bit pixels, a pointer in those pixels, and fullscreen."""

import pygame

POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
DEPTH = 32


class Display:
    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self.minimised = False
        self._fullscreen = self._maximised = False
        self._typing_at: pygame.Rect | None = None
        self._deep: pygame.Surface | None = None
        """What is drawn on in place of a window that has fewer colours."""

    @property
    def density(self) -> float:
        """Pixels to each of the desktop's points: over 1 on a dense screen under macOS or Wayland."""
        return self._window.get_surface().width / self._window.size[0]

    def surface(self) -> pygame.Surface:
        own = self._window.get_surface()
        if own.get_bitsize() == DEPTH:
            self._deep = None
        elif self._deep is None or self._deep.size != own.size:
            self._deep = pygame.Surface(own.size, depth=DEPTH)
        return self._deep or own

    def flip(self) -> None:
        if self._deep:
            self._window.get_surface().blit(self._deep)
        self._window.flip()

    def notice(self, event: pygame.Event) -> None:
        """Follow the window's state, and put a pointer's event into pixels."""
        if event.type in POINTER_EVENTS:
            density = self.density
            event.pos = round(event.pos[0] * density), round(event.pos[1] * density)
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self.minimised = event.type == pygame.WINDOWMINIMIZED
            if not (self._fullscreen or self.minimised):
                self._maximised = event.type == pygame.WINDOWMAXIMIZED

    def place_input_method(self, pixels: pygame.Rect | None) -> None:
        """Have its window stand by the field that is being typed in. The desktop counts in points."""
        points = None if pixels is None else pygame.Rect([round(each / self.density) for each in pixels])
        if points is not None and points != self._typing_at:
            pygame.key.set_text_input_rect(points)
        self._typing_at = points

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self._fullscreen:
            return
        self._fullscreen = fullscreen
        if fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
            if self._maximised:
                self._window.maximize()
