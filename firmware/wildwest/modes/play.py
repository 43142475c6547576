"""The game with its lights and its screen."""

from wildwest.game.dice import Chance
from wildwest.game.game import Game
from wildwest.mode import Scene
from wildwest.storage.flash import Flash
from wildwest.ui.lights import Lights
from wildwest.ui.menu import menu_scene
from wildwest.ui.prediction import Predictor
from wildwest.ui.screen.captions import captions
from wildwest.ui.snapshot import Snapshot


class Play(Game):
    def __init__(self, flash: Flash, chance: Chance, closed: bytearray, now: int) -> None:
        super().__init__(flash, chance, closed, now)
        self._lights = Lights()
        self._predictor = Predictor(self._lights)

    def scene(self, now: int) -> Scene:
        # The tumble is the one animation that moves from light to light.
        self.moving = self.progress.dice.tumbling
        page = self.controls.start_page
        if menu := self.controls.menu or (page if page and page.item == "player" else None):
            self._predictor.follow(None)
            return menu_scene(menu)
        view = Snapshot.of(self)
        self._predictor.follow(view)
        return self._lights.scene(view, now)

    def predict(self, switch: int, closed: int) -> Scene | None:
        if switch in self.tracker.occupancy.dead:
            return None
        return self._predictor.scene_after(switch, closed)

    def sense(self, switch: int, closed: int, now: int) -> None:
        self._predictor.catch_up()
        super().sense(switch, closed, now)

    def prepare(self) -> bool:
        return self._predictor.prepare()

    def captions(self) -> list[str]:
        return captions(self)
