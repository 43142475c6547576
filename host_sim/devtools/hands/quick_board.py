"""The debouncing, the tracker and the game alone: a quick board with no drivers or lights."""

from host_sim.sim.script import PRESS_MS, Step
from wildwest.game.game import Game
from wildwest.link.dice import RiggedChance
from wildwest.storage.flash import RamFlash
from wildwest.storage.settings import Settings
from wildwest.tracking.debounce import BOUNCE_MS, Debouncer


class QuickBoard:
    """Takes the same steps as the Simulator, for switches and time."""

    def __init__(self) -> None:
        self.chance = RiggedChance(lambda: b"")
        self.game: Game | None = None
        self._flash = RamFlash()
        self._debouncer = Debouncer()
        self._now = 0

    def set(self, name: str, value: str) -> None:
        Settings(self._flash).change(name, value)

    def power_on(self) -> None:
        self.game = Game(self._flash, self.chance, self._debouncer.closed, self._now)
        self._run(1)

    def do(self, step: Step) -> None:
        if step[0] == "wait":
            self._run(step[1])
        elif step[0] == "hold":
            for closed, ms in ((True, step[2]), (False, PRESS_MS)):
                self._debouncer.edge(step[1], closed)
                self._run(ms)
        elif step[0] == "power":
            self.game = None
            if step[1]:
                self._run(2 * BOUNCE_MS)
                self.power_on()
        else:
            self._debouncer.edge(step[1], step[0] == "place")

    def _run(self, ms: int) -> None:
        game, debouncer, end = self.game, self._debouncer, self._now + ms
        while not game and self._now < end:
            debouncer.events(self._now)
            self._now += 1
        while game and self._now < end:
            if debouncer.busy:
                debouncer.presses.is_listing = game.is_listing()
                for event in debouncer.events(self._now):
                    game.sense(*event)
            game.finish()
            if self._now >= game.due:
                game.tick(self._now)
            due = min(game.due, self._now + BOUNCE_MS) if debouncer.busy else game.due
            self._now = min(end, max(due, self._now + 1))
