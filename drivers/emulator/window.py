"""The emulator's Display."""

import pygame

from drivers.emulator.camera import Camera
from drivers.emulator.case import Case
from drivers.hal import Button, Frame


class Window:
    def __init__(self, case: Case, camera: Camera) -> None:
        self.case = case
        self.geometry = case.geometry
        self._camera = camera
        self._held: set[Button] = set()
        self._brightness = 1.0
        self._picture = pygame.Surface(case.screen.size)
        pygame.display.set_caption("Handheld")
        self._surface = pygame.display.set_mode(case.size)

    def show(self, frame: Frame) -> None:
        self._camera.see(frame)
        small = pygame.image.frombytes(frame.image().convert("RGB").tobytes(), frame.size, "RGB")
        self._picture = pygame.transform.scale(small, self.case.screen.size)
        self.repaint()

    def set_brightness(self, brightness: float) -> None:
        self._brightness = brightness
        self.repaint()

    def light(self, held: set[Button]) -> None:
        self._held = held
        self.repaint()

    def repaint(self) -> None:
        asleep = self._brightness == 0
        status = "Asleep. Any button wakes it." if asleep else self._camera.status
        self.case.draw(self._surface, self._held, status)
        self._surface.blit(self._picture, self.case.screen)
        if self._brightness < 1:
            grey = round(255 * self._brightness**0.5)  # Pixel values are not linear in light.
            self._surface.fill((grey, grey, grey), self.case.screen, pygame.BLEND_MULT)
        pygame.display.flip()
