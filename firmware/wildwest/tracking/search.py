"""Looks for the legal actions that explain the pieces, starting from the fields that changed."""

from wildwest.portable import Iterator
from wildwest.rules.actions import PASS, Move, Stall
from wildwest.rules.fields import FIELDS, HOME, LAST_RANK, MUSTANG, rank_of
from wildwest.rules.match import Match
from wildwest.rules.moves import CATCH, reach_of
from wildwest.tracking.evidence import Evidence
from wildwest.tracking.occupancy import Occupancy
from wildwest.tracking.reading import Reading
from wildwest.tracking.scoring import Scorer
from wildwest.tracking.turn import Turn, touched_by

# The most positions that one search looks at, which bounds its time and its memory. Faulty reeds
# leave more to guess, and are allowed a multiple of it.
MOST_POSITIONS = 36
FAULTY_ALLOWANCE = 3
# When no reading can fit, a few are enough to show which fields are wrong.
_MOST_NEAR_MISSES = 7
# With this many fields wrong, one near miss is as good as another.
_FAR_OFF = 3


class Search:
    """Exhaust `explore()`, which yields between small steps, then take `readings`."""

    def __init__(self, turn: Turn, occupancy: Occupancy, evidence: Evidence) -> None:
        self._turn, self._occupancy, self._evidence = turn, occupancy, evidence
        self.readings: list[Reading] = []
        # How many more positions it may look at; below zero, it has given up.
        self._allowance = MOST_POSITIONS * (FAULTY_ALLOWANCE if occupancy.dead else 1)
        # Most often the evidence settles it, and from then on no costlier reading matters.
        self._is_settled = False
        # How many fields are wrong in the nearest reading so far that is fit to be shown.
        self._fewest_wrong = FIELDS
        # Pairs of moves that were tried, and need not be in the other order.
        self._pairs: list[tuple[object, object]] = []
        self._scorer = scorer = Scorer(turn, occupancy, evidence)
        self._vacated = scorer.vacated
        self._sources = [field for field in turn.bits if self._may_have_left(field)]
        self._sources.sort(key=lambda field: (scorer.lifted_at(field), field))
        filled, changed = occupancy.filled, occupancy.changed
        is_whole = all(filled[field] or field in turn.bits for field in changed)
        moves = len(turn.base.dice) - (len(self._vacated) > len(turn.base.dice))
        arrivals = [field for field in changed if filled[field]]
        in_the_open = sum(0 < rank_of(field, 0) < LAST_RANK for field in arrivals)
        # A move brings one piece to the open or at most two to a camp, and a duel's loser one.
        self._may_fit = bool(occupancy.dead) or (
            is_whole
            and in_the_open <= len(self._vacated)
            and len(arrivals) + in_the_open <= 2 * (moves + bool(turn.base.waiting))
        )
        if not self._may_fit:
            self._allowance = min(self._allowance, _MOST_NEAR_MISSES)
        self._may_guess = self._may_fit and is_whole and len(self._vacated) <= len(turn.base.dice)

    @property
    def gave_up(self) -> bool:
        """It may have missed the true reading. Among dead reeds, it has missed only guesses."""
        return self._allowance < 0 and self._may_fit and not self._occupancy.dead

    def explore(self) -> Iterator[None]:
        yield from self._from(self._turn.base, Reading())
        if self._is_settled:
            self.readings = [reading for reading in self.readings if not reading.cost]

    def _from(self, match: Match, reading: Reading) -> Iterator[None]:
        touched = touched_by(reading.actions)
        misfits = self._occupancy.misfits(match, touched)
        if match.phase == "move":
            passed = self._turn.has_passed(match, reading.actions)
            if passed:
                yield from self._from(match.after(PASS), reading.then(PASS))
            for source in self._sources:
                if self._may_move(match, source, len(misfits)) and (
                    not reading.guesses or self._shows_more(misfits)
                ):
                    yield from self._moving(match, reading, source, misfits, passed)
            reading.cost += passed
        elif match.waiting:
            for field in self._scorer.places(match, reading):
                longer = self._scorer.with_place(match, reading, field)
                if longer and self._admits(longer):
                    yield None
                    after = self._turn.known(longer.actions) or match.after(longer.actions[-1])
                    yield None
                    yield from self._from(after, longer)
        if not (self._is_settled and reading.cost):
            self._keep(match, reading, touched, misfits)
            yield None

    def _may_move(self, match: Match, source: int, misfits: int) -> bool:
        if source == match.moved or self._allowance < 0:
            return False
        if len(match.dice) == 2:
            return True
        # A field that is filled can be left only by the first of two moves.
        is_gone = source in self._vacated or source in self._occupancy.dead
        explains = 3 if match.cells[source] & MUSTANG or match.options.outright else 2
        return is_gone and not self._is_beaten(misfits - explains)

    def _shows_more(self, misfits: list[int]) -> bool:
        """Whether anything points to another move that was seen."""
        evidence, filled = self._evidence, self._occupancy.filled
        return bool(evidence.taps.ranks or evidence.confirmed) or any(filled[f] for f in misfits)

    def _is_beaten(self, wrong: int) -> bool:
        return wrong > self._fewest_wrong or wrong == self._fewest_wrong >= _FAR_OFF

    def _moving(
        self, match: Match, reading: Reading, source: int, misfits: list[int], passed: bool
    ) -> Iterator[None]:
        turn, filled, dead = self._turn, self._occupancy.filled, self._occupancy.dead
        is_dictated, on_top = turn.is_dictated(match), self._scorer.on_top
        moves = turn.moves(match, reading.actions, source)
        # Most moves are to an empty field where nothing has landed.
        likely = [
            move
            for move in moves
            if move.target == HOME
            or filled[move.target]
            or move.kind in on_top
            or move.target in dead
        ]
        yield None
        # By die, what came of guessing a catch. With no tap about, any other catch does as well.
        catches: dict[int, list[Reading]] = {}
        are_alike = not (dead or reading.guesses or self._evidence.taps.ranks)
        for guessing in (False, True) if likely else ():
            if guessing and not self._is_worth_guessing(match, reading, source, misfits):
                return
            for move in likely:
                _, target, die, kind = move
                if kind == CATCH and die in catches:
                    cell = match.cells[target] | match.cells[source]
                    for like in catches[die]:
                        self.readings.append(like.guessing(Move(source, target), cell))
                    yield None
                    continue
                longer = self._scorer.with_move(reading, move, is_dictated, guessing)
                if longer and self._admits(longer):
                    # After a team's first player passes, a move is the second's.
                    longer.cost += passed and match.options.teams and len(match.dice) > 1
                    after = turn.known(longer.actions)
                    if not after:
                        after = match.copy()
                        yield None
                        after.play(move)
                        yield None
                    if guessing and not is_dictated:
                        self._scorer.note_lone_guess(longer, after, source, likely)
                    known = len(self.readings)
                    yield from self._from(after, longer)
                    if guessing and are_alike and kind == CATCH:
                        catches[die] = [r for r in self.readings[known:] if len(r.guesses) == 1]
                    if not self._may_move(match, source, len(misfits)):
                        return

    def _admits(self, reading: Reading) -> bool:
        """Whether to look at the position that it leaves, which is then paid for."""
        if self._is_settled and reading.cost:
            return False
        first, last = reading.actions[0], reading.actions[-1]
        if first is not last and isinstance(first, Move) and isinstance(last, Move):
            # A pawn that comes home may want the post that the other leaves.
            if (last, first) in self._pairs and (first.target == HOME) == (last.target == HOME):
                return False
            self._pairs.append((first, last))
        self._allowance -= 1
        return self._allowance >= 0

    def _may_have_left(self, source: int) -> bool:
        evidence, turn, dead = self._evidence, self._turn, self._occupancy.dead
        if source in self._vacated or source in dead:
            return True
        # Its field is filled, so the other die must have brought another pawn there.
        may_have = len(self._vacated) < 2 and (evidence.blind or source in evidence.lifted_at)
        gone = sum(bit for at, bit in turn.bits.items() if at in self._vacated or at in dead)
        return bool(may_have and gone and gone & turn.within_reach(source))

    def _is_worth_guessing(
        self, match: Match, reading: Reading, source: int, misfits: list[int]
    ) -> bool:
        """One guess at a time: the next is made when the players have answered for this one."""
        if self._is_settled or not self._may_guess:
            return False
        # Only a second retake can explain a second loser on its post.
        if reading.guesses and not (match.options.outright and len(misfits) == 2):
            return False
        if len(match.dice) > 1:
            return True
        # The last move must leave nothing unexplained, but for a loser on its post.
        return all(field == source or rank_of(field, match.turn) == LAST_RANK for field in misfits)

    def _keep(self, match: Match, reading: Reading, touched: list[int], wrong: list[int]) -> None:
        """Adds the reading to `readings`, if the turn can have come just so far."""
        if not self._may_stop_at(match, reading, wrong):
            return
        in_hand = self._in_hand(match, reading, wrong)
        if in_hand is None:
            return
        reading.in_hand = in_hand
        reading.wrong = [field for field in wrong if field not in in_hand]
        self._scorer.complete(reading, match, touched)
        if not (reading.cost or reading.wrong or self._occupancy.dead):
            self._is_settled, reading.match = True, match
        if not reading.doubts():
            self._fewest_wrong = min(self._fewest_wrong, len(reading.wrong))
        self.readings.append(reading)

    def _may_stop_at(self, match: Match, reading: Reading, wrong: list[int]) -> bool:
        """Where a rider rests on its way through the camp, that field is taken out of `wrong`."""
        occupancy, last = self._occupancy, reading.actions[-1] if reading.actions else None
        if occupancy.plain and match.phase == "stall":
            return False
        if occupancy.plain and isinstance(last, Stall):
            # The pair may rest on its stall, but the board picks one only for a pawn on a post.
            if last.target in wrong:
                wrong.remove(last.target)
            elif last.target in reading.picked:
                return False
        if wrong and self._is_settled:
            return False
        if match.phase != "stall":
            return not (last and last.target == HOME)
        # The pair may rest on a post before it parts.
        resting = [field for field in wrong if field in match.board.posts[match.turn]]
        if resting and occupancy.filled[resting[0]]:
            wrong.remove(resting[0])
            return True
        return not last

    def _in_hand(self, match: Match, reading: Reading, wrong: list[int]) -> list[int] | None:
        """The wrong fields whose pawn may be making a move. None if too much else is wrong."""
        left = [field for field in wrong if field in self._vacated] if match.phase == "move" else []
        if self._is_beaten(len(wrong) - len(left)):
            return None
        if not reading.guesses:
            return [field for field in left if self._turn.moves(match, reading.actions, field)]
        may_move = all(reach_of(match, field, match.dice[-1]) for field in left)
        return left if may_move and len(left) == len(wrong) else None
