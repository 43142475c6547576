"""The part of `show` that only the firmware knows. Runs on MicroPython too."""

from host_sim.sim.state import state_of
from wildwest.game.game import Game
from wildwest.portable import Any
from wildwest.rules.fields import field_name, field_names


def game_report(game: Game | None, with_record: bool = True) -> dict[str, Any]:
    if game is None:
        return {"state": None, "record": [], "wrong": [], "asking": None}
    view = game.view
    return {
        "state": state_of(view.recorded),
        "record": list(game.progress.record()) if with_record else [],
        "wrong": field_names(set(view.wrong)),
        "asking": field_name(view.asking) if view.asking >= 0 else None,
    }
