"""The `normal` and `easy` players, who take the single move that looks best now."""

from wildwest.opponent.facts import exposed, nearest
from wildwest.portable import Generator
from wildwest.rules.actions import PASS, Choice, Move
from wildwest.rules.board import POST, RIVER
from wildwest.rules.fields import MUSTANG, worth_of
from wildwest.rules.match import Match
from wildwest.rules.moves import CATCH, DUEL, RAID, RETURN, WADE, LegalMove, may_decline

_TIE_BITS = 15


def pick(match: Match, mustangs: list[int], luck: int, easy: bool) -> Generator[None, None, Choice]:
    """`easy` takes nothing from the other side, and overlooks most of its catches."""
    behind = match.scores[1 - match.turn] - match.scores[match.turn]
    overlooks = easy and luck % 16 and behind < 5 and match.quiet <= 20
    best: Choice = PASS
    highest, may_pass = -100 << _TIE_BITS, True
    for source in sorted(match.pawns[match.turn]):
        yield
        for move in match.moves_from(source):
            yield
            _, target, _, kind = move
            may_pass = may_pass and may_decline(match, move)
            value = _appeal(match, move, mustangs)
            if easy and kind in (DUEL, RAID):
                value = -99
            elif overlooks and kind == CATCH:
                value = min(value, -1)
            # The low bits break ties.
            luck = (luck * 75 + 74) % 32717
            value = value << _TIE_BITS | luck
            if value > highest:
                best, highest = Move(source, target), value
    return PASS if may_pass and highest < 0 else best


def _appeal(match: Match, move: LegalMove, mustangs: list[int]) -> int:
    """Higher is better, and a pass is worth 0."""
    source, target, die, kind = move
    worth, ground = worth_of(match.cells[source]), match.board.ground[source]
    if kind == WADE:
        return -90 - worth if worth else -50
    if ground == POST and exposed(match, source):
        return -70
    if worth:
        return 80 + worth if kind == RETURN else 50 + die
    if kind == RETURN:
        return 75 if exposed(match) else -20 if mustangs else 35
    cell = match.cells[target]
    if kind in (CATCH, RAID):
        return 90 + worth_of(cell)
    if kind == DUEL:
        return 70 + worth_of(cell) if cell & MUSTANG else 1
    if ground == RIVER:
        return 45
    if exposed(match) or not mustangs:
        mustangs = match.board.posts[match.turn]
    elif ground == POST:
        return 40 + die
    return (-20 if ground == POST else 20) + nearest(source, mustangs) - nearest(target, mustangs)
