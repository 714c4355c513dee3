"""Watches all that is drawn, and notes text that was not translated or does not fit."""

import re
from itertools import combinations

import pygame
from pygame import FRect, Rect

from game.ui.toolkit import fonts
from game.ui.toolkit.canvas import Canvas

# Dice, what is printed on a key or a gamepad, and the game's own name.
UNTRANSLATED = re.compile(r"\b(\d*d\d+|[A-Z]|F\d+|Num\d?|[LR][BT3]|Start|Back|Highground)\b")

FRESH_LINES = 4
"""A frame that has this many lines that no picture has is worth one. A new screen needs only one line."""


class Proofreader:
    def __init__(self, monkeypatch, language=None, pictures=None):
        """`language` is a real one's code. `pictures` is how the paths of pictures begin."""
        self._language, self._pictures = language, pictures
        self._pictured, self._frames, self._marked = set(), 0, []
        self._screen = None
        self.faults = {}
        """An ordered set."""
        self.drawn = set()
        self._names = set()
        self._boxes = []
        for name in ("__init__", "shade", "box", "text", "floating"):
            monkeypatch.setattr(
                Canvas, name, self._watched(getattr(Canvas, name), getattr(self, f"_on_{name.strip('_')}"))
            )

    def allow(self, *names):
        """Accept names, such as those of units and files, that are the same in every language."""
        self._names.update(names)

    def read(self, canvas, screen=None):
        """Check a finished frame."""
        lines = [(rect, text) for rect, text in canvas.lines if text]
        for (first, one), (second, other) in combinations(lines, 2):
            if first.colliderect(second):
                self._note("overlapping", f"{one} | {other}", first.union(second))
        shown = {text for _, text in lines}
        enough, self._screen = FRESH_LINES if screen is self._screen else 1, screen
        if self._pictures and (self._marked or len(shown - self._pictured) >= enough):
            self._pictured |= shown
            self._save(canvas.surface.copy())
        self._marked.clear()

    def approve(self):
        faults = self.verdict()
        assert not faults, "\n".join(
            [f"{self._language or 'The made-up language'} shows these faults:", *faults]
        )

    def verdict(self):
        assert self.drawn
        if self._language:
            return list(self.faults)
        names = sorted(self._names, key=len, reverse=True)
        for text in sorted(self.drawn):
            rest = text
            for name in names:
                rest = rest.replace(name, "")
            if re.search("[A-Za-z]", UNTRANSLATED.sub("", rest)):
                self._note("untranslated", text)
        return list(self.faults)

    @staticmethod
    def _watched(method, after):
        def watching(canvas, *arguments, **named):
            result = method(canvas, *arguments, **named)
            after(canvas, *arguments)
            return result

        return watching

    def _on_init(self, canvas, *_):
        self._boxes.clear()
        self._last_line = Rect(), Rect()

    _on_shade = _on_init

    def _on_box(self, canvas, rect: FRect, *_):
        self._boxes.append(canvas.to_pixels(rect))

    def _on_floating(self, canvas, text, *_):
        self.drawn.add(text)

    def _on_text(self, canvas, text, at, *_):
        rect, shown = canvas.lines[-1]
        if not shown:
            return
        self.drawn.add(text)
        # Wrapping ends a paragraph's last line so, if it has dropped any words.
        if shown.endswith(fonts.ELLIPSIS) and shown != fonts.ELLIPSIS:
            self._note("cut short", shown, rect)
        anchor = at[0] * canvas.scale, at[1] * canvas.scale
        window = canvas.to_pixels(canvas.area)
        box = next((box for box in reversed(self._boxes) if box.collidepoint(anchor)), window)
        above, box_above = self._last_line
        self._last_line = rect, box
        # The next line of a paragraph belongs in the same box.
        if box is window and rect.left == above.left and 0 < rect.top - above.top < 2 * rect.height:
            box = box_above
        if not (box.contains(rect) and window.contains(rect)):
            self._note("out of its box", shown, rect)

    def _note(self, fault, text, rect=None):
        if rect and f"{fault}: {text}" not in self.faults:
            self._marked.append(rect)
        self.faults[f"{fault}: {text}"] = None

    def _save(self, picture):
        for rect in self._marked:
            pygame.draw.rect(picture, "red", rect.inflate(8, 8), 2)
        self._frames += 1
        self._pictures.parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(
            picture, f"{self._pictures}-{self._frames:02}{'-FAULT' if self._marked else ''}.png"
        )
