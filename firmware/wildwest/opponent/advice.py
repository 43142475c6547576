"""Why a hinted move is good, and which moves are plainly good or risky."""

from wildwest.opponent.facts import distance, exposed, nearest, quarry
from wildwest.rules.actions import Choice, Move, Pass
from wildwest.rules.board import POST, RIVER
from wildwest.rules.fields import FOAL, HOME, MUSTANG, PAWN
from wildwest.rules.match import Match
from wildwest.rules.moves import DUEL, HIGHEST_DIE, PLAIN, WADE, LegalMove, may_decline, moves_with

RISKS = ("river", "camp", "chased")
_GOOD = ("deliver", "guard", "retake", "raid", "foal", "catch")


def mark(match: Match, move: LegalMove) -> str:
    """One of `RISKS`, or the reason of a move that is good on its face, or nothing."""
    source, target, _, kind = move
    if risk := warning(match, move):
        return risk
    if kind == PLAIN and match.cells[source] & MUSTANG:
        if _in_reach(match, target, source):
            return "chased"
        return "escape" if _in_reach(match, source, source) else ""
    if kind in (PLAIN, WADE) or (
        target == HOME and not (match.cells[source] & MUSTANG or exposed(match))
    ):
        return ""
    why = reason(match, Move(source, target))
    return why if why in _GOOD else ""


def warning(match: Match, move: LegalMove) -> str:
    """Names the risk: a rider into the "river", the last guard leaving "camp", or none."""
    source, _, _, kind = move
    if kind == WADE and match.cells[source] & MUSTANG:
        return "river"
    return "camp" if match.board.ground[source] == POST and exposed(match, source) else ""


def reason(match: Match, action: Choice) -> str:
    """The first of the reasons in docs/reference/opponent.md that is true of a legal action."""
    if not isinstance(action, Move):
        return "pass" if isinstance(action, Pass) else "best"
    source, target = action.values
    ground = match.board.ground
    riding = match.cells[source] & MUSTANG
    if target == HOME:
        if riding:
            return "deliver"
        if not match.guarded(match.turn):
            return "guard"
    elif cell := match.cells[target]:
        if cell & PAWN:
            return "retake" if cell & MUSTANG else "duel"
        if target in match.board.stalls[1 - match.turn]:
            return "raid"
        return "foal" if cell == FOAL else "catch"
    if ground[source] == POST:
        return "leave"
    if ground[source] == RIVER:
        return "ashore"
    if target == HOME or ground[target] != RIVER:
        if _in_reach(match, source, source) and not _in_reach(match, target, source):
            return "escape"
        if riding:
            return "ride"
    if _is_forced(match):
        return "only"
    if target == HOME or ground[target] == RIVER:
        return "best"
    mustangs = quarry(match)
    return "approach" if nearest(target, mustangs) < nearest(source, mustangs) else "best"


def _in_reach(match: Match, field: int, vacated: int) -> bool:
    """Whether some die lets an opposing pawn challenge the one from `vacated` on `field`."""
    if field == HOME:
        return False
    moved = match.copy()
    moved.cells[vacated] = 0
    moved.cells[field] = match.cells[vacated]
    for enemy in match.pawns[1 - match.turn]:
        die = distance(enemy, field)
        if die <= HIGHEST_DIE and (enemy, field, die, DUEL) in moves_with(moved, enemy, die):
            return True
    return False


def _is_forced(match: Match) -> bool:
    """Whether there is one move and no pass. Stops at the second move, to stay quick."""
    only = None
    for source in match.pawns[match.turn]:
        if source != match.moved:
            for die in match.dice_in_play():
                for move in moves_with(match, source, die, 2):
                    if only not in (None, (source, move.target)) or may_decline(match, move):
                        return False
                    only = source, move.target
    return True
