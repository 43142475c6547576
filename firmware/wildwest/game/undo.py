"""Undo: of a match's end, of extra time, or of the last turn that a person played."""

from wildwest.game.progress import Progress
from wildwest.portable import Callable, Generator, Iterable, Iterator, TypeAlias
from wildwest.rules.actions import Move, Pass, Roll, Throw
from wildwest.rules.fields import FIELDS, MUSTANG
from wildwest.rules.match import Match
from wildwest.rules.record import parse_action

# The match just after a roll, its record's length then, and the dice thrown since.
Point: TypeAlias = "tuple[Match, int, list[int]]"


def undo(progress: Progress, computer_decides: Callable[[Match], bool]) -> Iterator[None]:
    """Yields between small steps, since it replays the round."""
    base, ended, journal = progress.base, progress.notes.ended, progress.journal
    if ended and progress.archive.take_up(ended[0]):
        progress.reload(ended[1:])
        return
    if progress.stage == "setup" and base.added_rounds and base.rounds - base.round == 2:
        journal.cut(len(journal) - 1)
        progress.reload([])
        return
    point = None
    if progress.stage == "play":
        start, first = progress.archive.round_start(base)
        parts = (journal.lines(range(first)), map(str, progress.tracker.actions))
        point = yield from _last_turn(start, first, parts, computer_decides)
    if not point:
        progress.notice = "no_undo"
        return
    match, length, dice = point
    new, old = progress.tracker.match.cells, match.cells
    replaced = [f for f in range(FIELDS) if new[f] != old[f] and new[f] and old[f]]
    # Where the bottom piece differs, only a lift can show that it has been changed.
    progress.tracker.occupancy.expect_lifts(
        f for f in replaced if (new[f] & MUSTANG or new[f]) != (old[f] & MUSTANG or old[f])
    )
    progress.go_back(match, length, dice, replaced)


def _last_turn(
    match: Match,
    length: int,
    parts: Iterable[Iterable[str]],
    computer_decides: Callable[[Match], bool],
) -> "Generator[None, None, Point | None]":
    """Plays a round's lines on `match`, which the record's first `length` lines leave."""
    thrown: list[int] = []
    found = at_roll = None
    for lines in parts:
        for line in lines:
            action = parse_action(line.split())
            if isinstance(action, (Move, Pass)) and not computer_decides(match):
                found = at_roll
            match.push(action)
            length += 1
            if isinstance(action, Throw):
                thrown.extend(action.dice)
            if isinstance(action, Roll):
                at_roll = match.copy(), length, len(thrown)
            yield None
    if not found:
        return None
    match, length, count = found
    return match, length, thrown[count:]
