"""A match as the JSON state of docs/reference/formats.md. Runs on MicroPython too."""

from wildwest.portable import Any
from wildwest.rules.fields import LISTS, SIDES, field_names
from wildwest.rules.match import Match


def state_of(match: Match) -> dict[str, Any]:
    state: dict[str, Any] = {
        "phase": match.phase,
        "round": match.round,
        "turn": SIDES[match.turn] if match.turn >= 0 else None,
        "dice": list(match.dice),
    }
    for name, piece in LISTS:
        state[name] = field_names(field for field, cell in enumerate(match.cells) if cell & piece)
    state["score"] = list(match.scores)
    state["legal"] = sorted(str(action) for action in match.legal_actions())
    return state
