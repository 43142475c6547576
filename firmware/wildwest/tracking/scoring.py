"""Extends a reading by one action, and charges it for whatever goes against the evidence."""

from wildwest.rules.actions import Move, Stall
from wildwest.rules.fields import HOME
from wildwest.rules.match import Match
from wildwest.rules.moves import CATCH, DUEL, RAID, LegalMove
from wildwest.tracking.evidence import Evidence
from wildwest.tracking.occupancy import Occupancy
from wildwest.tracking.reading import Reading
from wildwest.tracking.taps import DOUBTFUL
from wildwest.tracking.turn import ANY, Turn

# Moves that end on a piece, where the reed sees no change.
ON_TOP = (CATCH, DUEL, RAID)
_EARLIEST, _LATEST = -9, (1 << 30) - 1


class Scorer:
    def __init__(self, turn: Turn, occupancy: Occupancy, evidence: Evidence) -> None:
        self._turn, self._occupancy, self._evidence = turn, occupancy, evidence
        self.on_top = (DUEL,) if occupancy.plain else ON_TOP
        # The fields that this turn's pawns have left.
        self.vacated = [field for field in turn.bits if field in occupancy.changed]
        # What was not seen happened before a power cut, or else on a dead reed just now.
        self._unseen_at = _EARLIEST if evidence.blind else _LATEST

    def lifted_at(self, source: int) -> int:
        return self._evidence.lifted_at.get(source, self._unseen_at)

    def with_move(
        self, reading: Reading, move: LegalMove, is_dictated: bool, guessing: bool
    ) -> Reading | None:
        source, target, _, kind = move
        occupancy, evidence = self._occupancy, self._evidence
        is_on_top, is_dead = kind in self.on_top, target in occupancy.dead
        rank = -1
        if is_on_top:
            # If it was dictated and the tap went unseen, the pawn had nowhere else to go.
            untapped = DOUBTFUL if is_dictated and evidence.blind else -1
            rank = evidence.taps.ranks.get((target, self._turn.bits[source]), untapped)
        elif not (is_dead or (not guessing and (target == HOME or occupancy.filled[target]))):
            return None
        action = Move(source, target)
        seen = action in evidence.confirmed if is_dead else rank >= 0 or not is_on_top
        if seen == guessing:
            return None
        unsensed = is_dead or source in occupancy.dead
        longer = reading.then(action)
        longer.order += (self.lifted_at(source),)
        if unsensed:
            longer.unsensed = True
        if not seen:
            longer.guesses += (action,)
            longer.cost += 1
        elif unsensed and action in evidence.confirmed:
            longer.cost -= 1
        elif is_on_top:
            longer.tapped += rank != DOUBTFUL
            longer.recency += rank
        elif target != HOME:
            self._check_identity(longer, source, target)
        return longer

    def note_lone_guess(
        self, reading: Reading, after: Match, source: int, moves: list[LegalMove]
    ) -> None:
        """A first move's only candidate needs no question once another pawn has gone up."""
        dead, lifted_at = self._occupancy.dead, self._evidence.lifted_at
        if (
            reading.guesses == reading.actions[-1:]
            and after.phase == "move"
            and source in self.vacated
            and source in lifted_at
            and sum(kind in self.on_top or target in dead for _, target, _, kind in moves) == 1
        ):
            if any(lifted_at.get(other, _EARLIEST) > lifted_at[source] for other in self.vacated):
                reading.guesses = ()
            else:
                reading.lone_guess = True

    def places(self, match: Match, reading: Reading) -> list[int]:
        """The stalls or posts that are worth trying."""
        free = match.free_places()
        occupancy, evidence = self._occupancy, self._evidence
        places = [
            field for field in free if occupancy.filled[field] and field not in occupancy.dead
        ]
        bit, stalls, placed_at = self._homecomer(reading), evidence.stalls, evidence.placed_at
        if len(places) > (2 if match.phase == "stall" else 1):
            # Posts are all alike and no turn fills three stalls, so the likeliest will do.
            # A duel's loser is none of the pawns that move.
            who, own = evidence.who, 0 if bit == ANY else bit
            places.sort(key=lambda f: (not who(f) & own, who(f) != own, placed_at.get(f, 0)))
            del places[1:]
        if not (occupancy.plain and match.phase == "stall"):
            return places + [field for field in free if field in occupancy.dead]
        chosen = [field for field in free if stalls.chosen.get(field, 0) & bit]
        if not any(stalls.chosen[field] == bit for field in chosen):
            picked = stalls.pick(bit)
            chosen.append(picked if picked in free else free[0])
        return places + [field for field in chosen if field not in places]

    def complete(self, reading: Reading, match: Match, touched: list[int]) -> None:
        """Charges for what it leaves as it was, and notes its result."""
        occupancy, bits, cells = self._occupancy, self._turn.bits, match.cells
        if reading.picked:
            # A pair rested on a stall that this reading leaves empty.
            home = sum(bits.get(field, 0) for field in set(touched))
            chosen = self._evidence.stalls.chosen
            reading.cost += any(chosen[field] & home and not cells[field] for field in chosen)
        for field in bits:
            if field not in touched and occupancy.filled[field] and field not in occupancy.dead:
                self._check_identity(reading, field, field)
        reading.unfinished = match.phase in ("stall", "post")
        reading.cost += len(reading.in_hand) + reading.unfinished
        before = self._turn.base.cells
        changes = sorted((at, cells[at]) for at in set(touched) if cells[at] != before[at])
        ahead = (match.phase, match.contested, match.waiting, match.dice)
        reading.result = (tuple(changes), (ahead, match.moved if match.phase == "move" else None))

    def _homecomer(self, reading: Reading) -> int:
        """The pawn that has just moved, or any if that was before the last throw."""
        moves = [action for action in reading.actions if isinstance(action, Move)]
        return self._turn.bits[moves[-1].source] if moves else ANY

    def with_place(self, match: Match, reading: Reading, field: int) -> Reading | None:
        occupancy, evidence = self._occupancy, self._evidence
        action = match.placing(field)
        longer = reading.then(action)
        longer.order += (evidence.placed_at.get(field, self._unseen_at),)
        if occupancy.plain and match.phase == "stall" and not occupancy.filled[field]:
            if not evidence.stalls.chosen.get(field, 0) & self._homecomer(reading):
                longer.picked += (field,)
        elif field in occupancy.dead:
            longer.unsensed = True
            if action not in evidence.confirmed:
                if reading.guesses:
                    return None
                longer.guesses += (action,)
                longer.cost += 1
        elif reading.actions:
            last = reading.actions[-1]
            if occupancy.plain and isinstance(last, Stall) and len(reading.actions) > 1:
                last = reading.actions[-2]
            if isinstance(last, Move) and last.target == HOME:
                self._check_identity(longer, last.source, field)
        return longer

    def _check_identity(self, reading: Reading, source: int, field: int) -> None:
        """Charges the reading if the lifts say that the piece on `field` is not from `source`."""
        bits, cells = self._turn.bits, self._turn.base.cells
        pawns = self._evidence.who(field)
        if not pawns & bits[source]:
            reading.cost += 1
            reading.mixed_up = True
            kinds = [cells[other] for other in bits if pawns & bits[other]]
            if kinds and cells[source] not in kinds and source != field:
                reading.swapped = True
