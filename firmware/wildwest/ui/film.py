"""Acts a turn out in lights and sound, for those who cannot read about it."""

from wildwest.game.announcer import last_event
from wildwest.game.dice import READY, SPENT
from wildwest.game.game import Game
from wildwest.mode import Scene
from wildwest.opponent.facts import distance
from wildwest.portable import Iterator, TypeAlias
from wildwest.rules.actions import Action, Choice, Duel, Move
from wildwest.rules.fields import COLUMNS, FIELDS, HOME
from wildwest.rules.match import Match
from wildwest.ui import styles
from wildwest.ui.lights import Lights
from wildwest.ui.snapshot import Snapshot

# A scene, the tune that starts with it, and for how many ms it stays.
Frame: TypeAlias = "tuple[Scene, str, int]"

_STEP_MS, _PAUSE_MS = 350, 1100


def film(game: Game, match: Match, actions: list[Action]) -> Iterator[Frame]:
    """`match` is just after the roll. A pawn's light walks its way, a click a field."""
    lights, side = Lights(), match.turn

    def still(event: str = "", field: int = 0, duel: tuple[int, ...] = ()) -> Scene:
        view = Snapshot(game, match, True)
        view.throwers, view.shows_score, view.fanfare = (), False, (event, field, 0)
        view.dice = [(face, side, READY if face in match.dice else SPENT) for face in match.rolled]
        if duel:
            view.dice, view.shows_duel = [(duel[0], side, READY), (duel[1], 1 - side, READY)], True
        return lights.scene(view, 0)

    yield still(), "roll", _PAUSE_MS
    for action in actions:
        if isinstance(action, Move):
            scene, lit = still(), styles.MOVER[match.cells[action.source]]
            for field in _way(action, side):
                scene[field] = lit
                yield scene.copy(), "click", _STEP_MS * (2 if field == action.source else 1)
                scene[field] = styles.TAKE_AWAY
        event, field = last_event(match, (action,)) if isinstance(action, Choice) else ("", 0)
        match = match.after(action)
        if isinstance(action, Duel):
            tune = "tie" if match.phase == "duel" else "won"
            yield still(duel=action.dice), tune, 2 * _PAUSE_MS
        elif event:
            yield still(event, field), event, _PAUSE_MS


def _way(move: Move, side: int) -> range:
    source, target = move.source, move.target
    if target == HOME:
        target = source % COLUMNS + side * (FIELDS - COLUMNS)
    step = (target - source) // distance(source, target)
    return range(source, target + step, step)
