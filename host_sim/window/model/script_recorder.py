"""Writes what was done in the window as a `drive` script that does it again."""

from pathlib import Path

from host_sim.files import write_lines, write_whole
from host_sim.sim.simulator import Simulator
from host_sim.sim.virtual.matrix import standing
from host_sim.window.model.data_folder import DataFolder
from wildwest.game.game import Game
from wildwest.link import switch_line
from wildwest.rules.fields import FIELDS, FOAL, field_name
from wildwest.rules.record import opening_lines
from wildwest.storage.settings import CHOICES


def _restoring_lines(game: Game, closed: set[int]) -> list[str]:
    """From the pieces as `--from` stands them to the pieces as the window found them."""
    view = game.view
    felt = standing(view.base, game.settings.has_plain_mustangs)
    lines = []
    if view.is_setting_up:
        lifted = felt.intersection(view.base.board.herd).difference(view.to_lift)
        felt -= lifted
        lines += [switch_line(field, False) for field in sorted(lifted)]
    moves = [switch_line(field, field in closed) for field in sorted(felt ^ closed)]
    return [*lines, "wait 200", "power off", *moves, "power on"] if lines or moves else []


class ScriptRecorder:
    """Make it just after power-on: it notes all that the board woke up with."""

    def __init__(self, simulator: Simulator, game: Game, folder: DataFolder) -> None:
        self._chance = simulator.chance
        view, settings = game.view, game.settings
        record = view.final_lines()
        chosen = folder.board(settings.get("map"))
        self._start = [] if record == opening_lines(settings.options(), chosen) else record
        self._map = b"" if folder.board("standard").is_standard else folder.map_text()
        names = [name for name in (*CHOICES, "budget_ma", "faulty") if settings.get(name)]
        self._settings = [f"set {name} {settings.get(name)}" for name in names]
        self._restoring = _restoring_lines(game, simulator.hardware.matrix.closed)
        # Drawn before the window opened, and still to come.
        self._dice = list(view.dice_to_come)
        self._foals = []
        if view.is_setting_up and not self._chance.foals_drawn:
            self._foals.append(tuple(f for f in range(FIELDS) if view.match.cells[f] == FOAL))

    def save(self, path: Path, steps: list[str]) -> None:
        """A start record and a map, if they are needed, go beside the script."""
        command = f"wildwest drive {path.name}"
        if self._start:
            write_lines(path.with_suffix(".game"), self._start)
            command += f" --from {path.stem}.game"
        if self._map:
            write_whole(path.with_suffix(".map"), self._map)
            command += f" --map {path.stem}.map"
        dice = [str(die) for die in self._dice + self._chance.dice_drawn]
        draws = [" ".join(["dice", *dice[at : at + 20]]) for at in range(0, len(dice), 20)]
        for foals in self._foals + self._chance.foals_drawn:
            draws.append(" ".join(["foals", *map(field_name, foals)]))
        write_lines(
            path, [f"# {command}", *self._settings, *draws, *self._restoring, *steps, "show"]
        )
