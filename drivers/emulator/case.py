"""The picture of the handheld around the screen."""

from collections.abc import Collection

import pygame
from pygame import Rect, Surface

from drivers.hal import Button, Geometry

DESK = "#20222e"
PLASTIC = "#ffc83c"
PLASTIC_EDGE = "#d89a1c"
PRINT = "#6b4a08"
BEZEL = "#101018"
KEY = "#30344a"
KEY_EDGE = "#181a28"
KEY_LIT = "#ffffff"
KEY_PRINT = "#fff4e0"

MARGIN = 14
BEZEL_WIDTH = 16
RIM = 20
CONTROLS_HEIGHT = 200
NARROWEST = 440
OVERSAMPLE = 3  # pygame's rounded shapes have hard edges; drawn large and shrunk, they don't.

ARROWS = {Button.UP: (0, -1), Button.DOWN: (0, 1), Button.LEFT: (-1, 0), Button.RIGHT: (1, 0)}
LEGENDS = {Button.A: ("A", "X key"), Button.B: ("B", "Z key"), Button.MENU: ("MENU", "Esc key")}


def fitting_scale(geometry: Geometry) -> int:
    """A scale that gives a screen about 500 pixels across, if the desktop is tall enough."""
    title_bars = 80
    frame = 2 * (MARGIN + RIM + BEZEL_WIDTH) + CONTROLS_HEIGHT + title_bars
    room = pygame.display.get_desktop_sizes()[0][1] - frame
    return max(1, min(round(500 / geometry.width), room // geometry.height))


class Case:
    def __init__(self, geometry: Geometry, scale: int) -> None:
        self.geometry = geometry
        self.screen = Rect(0, 0, geometry.width * scale, geometry.height * scale)
        surround = 2 * (RIM + BEZEL_WIDTH)
        width = max(NARROWEST, self.screen.width + surround)
        self._body = Rect(MARGIN, MARGIN, width, self.screen.height + surround + CONTROLS_HEIGHT)
        self.size = self._body.inflate(2 * MARGIN, 2 * MARGIN).size
        self.screen.midtop = (self._body.centerx, MARGIN + RIM + BEZEL_WIDTH)
        self.keys = self._lay_out_keys()
        self._small, self._large = pygame.Font(size=19), pygame.Font(size=34)
        self._idle, self._lit = self._paint(KEY, KEY_PRINT), self._paint(KEY_LIT, KEY)

    def button_at(self, point: tuple[int, int]) -> Button | None:
        return next((button for button, key in self.keys.items() if key.collidepoint(point)), None)

    def draw(self, window: Surface, held: Collection[Button], status: str) -> None:
        window.blit(self._idle, (0, 0))
        for button in held:
            window.blit(self._lit, self.keys[button], self.keys[button])
        line = status or "F2  screenshot        F3  record a GIF"
        _write(window, self._small, line, PRINT, (self._body.centerx, self._body.bottom - 22))

    def _lay_out_keys(self) -> dict[Button, Rect]:
        body, y = self._body, self._body.bottom - 134
        keys = {
            button: _centred(body.left + 100 + 42 * dx, y + 42 * dy, 42, 42)
            for button, (dx, dy) in ARROWS.items()
        }
        keys[Button.A] = _centred(body.right - 66, y - 18, 62, 62)
        keys[Button.B] = _centred(body.right - 140, y + 14, 62, 62)
        keys[Button.MENU] = _centred(body.centerx, y + 50, 66, 26)
        return keys

    def _paint(self, key_colour: str, key_print: str) -> Surface:
        large = Surface((self.size[0] * OVERSAMPLE, self.size[1] * OVERSAMPLE))
        large.fill(DESK)

        def slab(colour: str, rect: Rect, radius: int) -> None:
            scaled = [value * OVERSAMPLE for value in rect]
            pygame.draw.rect(large, colour, scaled, border_radius=radius * OVERSAMPLE)

        slab(PLASTIC_EDGE, self._body.move(0, 5), 30)
        slab(PLASTIC, self._body, 30)
        slab(BEZEL, self.screen.inflate(2 * BEZEL_WIDTH, 2 * BEZEL_WIDTH), 14)
        across = self.keys[Button.LEFT].union(self.keys[Button.RIGHT])
        upright = self.keys[Button.UP].union(self.keys[Button.DOWN])
        shapes = [(across, 8), (upright, 8), *((self.keys[button], 31) for button in LEGENDS)]
        for colour, drop in ((KEY_EDGE, 4), (key_colour, 0)):
            for rect, radius in shapes:
                slab(colour, rect.move(0, drop), radius)
        for button, direction in ARROWS.items():
            centre, tip = pygame.Vector2(self.keys[button].center), pygame.Vector2(direction) * 9
            corners = [(centre + tip.rotate(angle)) * OVERSAMPLE for angle in (0, 120, 240)]
            pygame.draw.polygon(large, key_print, corners)

        surface = pygame.transform.smoothscale(large, self.size)
        _write(surface, self._small, "Arrow keys", PRINT, upright.move(0, 17).midbottom)
        for button, (name, keyboard) in LEGENDS.items():
            key = self.keys[button]
            font = self._small if button is Button.MENU else self._large
            _write(surface, font, name, key_print, key.move(0, 1).center)
            _write(surface, self._small, keyboard, PRINT, key.move(0, 17).midbottom)
        return surface


def _centred(x: int, y: int, width: int, height: int) -> Rect:
    return Rect(x - width // 2, y - height // 2, width, height)


def _write(
    surface: Surface, font: pygame.Font, text: str, colour: str, centre: tuple[int, int]
) -> None:
    rendered = font.render(text, True, colour)
    surface.blit(rendered, rendered.get_rect(center=centre))
