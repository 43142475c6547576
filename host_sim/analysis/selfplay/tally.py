"""Counts what happens in matches."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, fields

from wildwest.rules.actions import Action, Duel, Move, Pass, Roll
from wildwest.rules.fields import FOAL, HOME, MUSTANG
from wildwest.rules.match import QUIET_LIMIT, QUIET_LIMIT_WHEN_SAFE, Match
from wildwest.rules.moves import CATCH, DUEL, RAID, RETURN, WADE

EVENTS = (
    "adults caught",
    "foals caught",
    "deliveries",
    "duels begun",
    "retakes tried",
    "retakes won",
    "raids",
    "pawns in the river",
    "riders lost",
    "returns on foot",
    "passes",
)


@dataclass
class Tally:
    # One entry a match: a lead in points.
    first_leads: list[int] = field(default_factory=list)
    cowboy_leads: list[int] = field(default_factory=list)
    starter_leads: list[int] = field(default_factory=list)
    # One entry a round.
    turns: list[int] = field(default_factory=list)
    moves: list[int] = field(default_factory=list)
    reached_limit: list[bool] = field(default_factory=list)
    # By the event and the player: 0 for the first, 1 for the second.
    events: Counter[tuple[str, int]] = field(default_factory=Counter)
    # By the field on which a move ended.
    landings: Counter[int] = field(default_factory=Counter)
    # One entry a match. A goal may end it in any round.
    match_turns: list[int] = field(default_factory=list)
    # One entry a match: the turns in which no pawn moved, and the lead of the side that began.
    dead_turns: list[int] = field(default_factory=list)
    opener_leads: list[int] = field(default_factory=list)

    def add(self, other: "Tally") -> None:
        for part in fields(self):
            total = getattr(self, part.name)
            total += getattr(other, part.name)


def tally_match(steps: Iterable[tuple[Match, Action]], first_side: int) -> Tally:
    """`steps` gives each action before it is played, and leaves the match finished."""
    tally = Tally(starter_leads=[0])
    lead = opener = 0
    live_turns = set()

    def close_round(match: Match) -> None:
        nonlocal lead
        gain = match.scores[0] - match.scores[1] - lead
        lead += gain
        tally.starter_leads[0] += -gain if match.starter else gain
        limit = QUIET_LIMIT if match.at_large else QUIET_LIMIT_WHEN_SAFE
        tally.reached_limit.append(match.quiet >= limit)

    for match, action in steps:
        if match.phase == "setup":
            if match.round:
                close_round(match)
            tally.turns.append(0)
            tally.moves.append(0)
        if match.round == 1:
            opener = match.starter
        if isinstance(action, Move):
            live_turns.add((match.round, match.turns))
        tally.turns[-1] += isinstance(action, Roll)
        tally.moves[-1] += isinstance(action, Move)
        if isinstance(action, Move) and action.target != HOME:
            tally.landings[action.target] += 1
        for event in _events(match, action):
            tally.events[event, match.turn ^ first_side] += 1
    close_round(match)
    tally.match_turns.append(sum(tally.turns))
    tally.dead_turns.append(sum(tally.turns) - len(live_turns))
    tally.opener_leads.append(-lead if opener else lead)
    tally.cowboy_leads.append(lead)
    tally.first_leads.append(-lead if first_side else lead)
    return tally


def _events(match: Match, action: Action) -> list[str]:
    cells = match.cells
    if isinstance(action, Pass):
        return ["passes"]
    if (
        isinstance(action, Duel)
        and action.dice[0] > action.dice[1]
        and cells[match.contested] & MUSTANG
    ):
        return ["retakes won"]
    if not isinstance(action, Move):
        return []
    source, target = action.values
    kind = next(move.kind for move in match.moves_from(source) if move.target == target)
    if kind == CATCH:
        return ["foals caught" if cells[target] == FOAL else "adults caught"]
    if kind == DUEL and cells[target] & MUSTANG:
        return ["retakes tried", "retakes won"] if match.options.outright else ["retakes tried"]
    if kind == RETURN:
        return ["deliveries" if cells[source] & MUSTANG else "returns on foot"]
    if kind == WADE:
        return ["riders lost" if cells[source] & MUSTANG else "pawns in the river"]
    return {DUEL: ["duels begun"], RAID: ["raids"]}.get(kind, [])
