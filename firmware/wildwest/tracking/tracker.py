"""Follows the pieces: what has been played since the last roll, what is wrong, what is in doubt."""

from wildwest.portable import Callable, Generator, Iterator
from wildwest.rules.actions import Choice
from wildwest.rules.fields import NOWHERE
from wildwest.rules.match import Match
from wildwest.rules.moves import LegalMove
from wildwest.tracking.evidence import Evidence
from wildwest.tracking.occupancy import Occupancy
from wildwest.tracking.question import GLOWING, OPEN, WITHHELD, Question
from wildwest.tracking.reading import Reading, choose
from wildwest.tracking.search import Search
from wildwest.tracking.taps import TAP_MS
from wildwest.tracking.turn import Actions, Turn, touched_by

# Lifts and landings are read as moves.
FOLLOWING = "following"
# So much is out of place that the lifts mean nothing. The last good position is asked for, but a
# turn played from it is still understood.
IN_A_MESS = "in_a_mess"
# After an undo, or for a new round: no move counts until the position stands.
REBUILDING = "rebuilding"
# By event: the states that it ends, and the one that follows.
_TRANSITIONS = {
    "begun": ((IN_A_MESS, REBUILDING), FOLLOWING),
    "told_to_rebuild": ((FOLLOWING, IN_A_MESS), REBUILDING),
    "lost_track": ((FOLLOWING,), IN_A_MESS),
    "understood": ((IN_A_MESS,), FOLLOWING),
    "restored": ((IN_A_MESS, REBUILDING), FOLLOWING),
}

# A mess begins when this many pieces that no move takes away are missing, or else this many fields
# are wrong.
_MISSING_IN_A_MESS = 3
_WRONG_IN_A_MESS = 9
_CHANGED_BY_A_TURN = 6


class Tracker:
    """Feed it `sense`, run `work` to its end, then read `actions`, `match`, `wrong`, `asking`."""

    def __init__(
        self, base: Match, occupancy: Occupancy, is_dictated: Callable[[Match], bool]
    ) -> None:
        self.occupancy, self._is_dictated = occupancy, is_dictated
        self.state = FOLLOWING
        self.match = base
        self.wrong: list[int] = []
        # The fields of the pawns that are up, the latest last.
        self.in_hand: list[int] = []
        self.question = Question([], [])
        self._is_answered = self._is_outspoken = False
        self.begin(base)

    def begin(self, base: Match, rebuild: bool = False) -> None:
        """Starts from a final position."""
        self.turn = Turn(base, self._is_dictated)
        if not (rebuild and self.occupancy.plain):
            self.occupancy.to_herd = []
        elif base is not self.match:
            self.occupancy.expect_unfelt(self.match.cells, base.cells)
        self.occupancy.compare_with(base)
        self._change_state("told_to_rebuild" if rebuild else "begun")
        self._evidence = Evidence(self.turn, self.occupancy, bool(self.occupancy.changed))
        self.actions: Actions = ()
        self.match = base
        # The moves of each pawn that has any, in `match`.
        self.movers: dict[int, list[LegalMove]] = {}
        self._movers_known = False
        # The stalls that the board has picked for this turn's plain mustangs.
        self.picked: tuple[int, ...] = ()
        # The actions of the last good position.
        self._anchor: Actions = ()
        # The actions that ended the round. They stand, however the table is cleared.
        self.held: Actions = ()
        # Those held before them, since a pawn that is knocked back may be set right again.
        self._held_before: Actions = ()
        # The last lift: its field and time, whether that field was stale, and what a tap answers.
        self._lift: tuple[int, int, bool, Reading | None] = (NOWHERE, 0, False, None)
        # When the last piece went up before it became a mess.
        self._mess_began = 0
        self._show([])
        self.reconsider()

    def reread(self) -> None:
        """Reads the turn again, after a change in which reeds work or who decides."""
        actions, passes = self._anchor, self.turn.passes
        settled, held = self.settled, self.held
        self.begin(self.turn.base, self.rebuilding)
        self.turn.passes = passes
        if held:
            self.hold(held)
        elif settled:
            self._assume(actions)

    def hold(self, actions: Actions) -> None:
        """Takes up a round's end again, as after a power cut."""
        self.held = self._anchor = actions
        self._change_state("lost_track")
        self.reconsider()

    def sense(self, field: int, filled: int, at: int) -> None:
        was_stale = field in self.occupancy.stale
        self.occupancy.sense(field, filled)
        if field in self.occupancy.dead:
            return
        if filled:
            self._sense_landing(field, at)
        else:
            self._sense_lift(field, at, was_stale)
        self.question.offers = []
        self.reconsider()

    def may_lift(self, field: int) -> bool:
        """Whether lifting the piece on this field begins a move."""
        return field in self.movers and self.state == FOLLOWING and field not in self.occupancy.dead

    def rest(self) -> None:
        """A move that was taken up again, and stayed so, is not the one to rebuild."""
        if not (self.wrong or self.held) and self.match.phase not in ("stall", "post"):
            self._anchor = self.actions

    def reconsider(self) -> None:
        self.work: Iterator[None] | None = self._explain()

    @property
    def rebuilding(self) -> bool:
        return self.state == REBUILDING

    @property
    def settled(self) -> bool:
        """Whether the pieces stand just as `match` has them, beyond doubt."""
        return not (self.wrong or self.in_hand or self.question.offers)

    @property
    def asking(self) -> int:
        return self.question.field(OPEN)

    @property
    def glowing(self) -> int:
        return self.question.field(GLOWING)

    @property
    def withheld(self) -> bool:
        return self.question.state == WITHHELD

    @property
    def order(self) -> Choice | None:
        """What has been dictated for the present point of the turn."""
        return self.turn.orders.get(self.actions)

    def offered_cell(self) -> int:
        """What would stand on the field in question."""
        field, reading = self.question.offers[0]
        cell = reading.cell_on(field)
        return self.turn.base.cells[field] if cell is None else cell

    def insist(self) -> bool:
        """Asks about any reading that fits, however unlikely. False if there is none."""
        question = self.question
        if self.settled and not any(reading.unsensed for reading in question.others):
            return False
        is_new = not question.offers
        question.widen()
        if is_new and question.offers and question.offers[0][1].actions == self.actions:
            question.offer_next()
        self.speak_up()
        return bool(question.offers)

    def speak_up(self) -> None:
        """Puts the question openly, and any other until no pawn is up."""
        self.question.state, self._is_outspoken = OPEN, True

    def accept(self) -> None:
        field, reading = self.question.offers[0]
        if reading.guesses:
            alike = [other.guesses[0] for other in self.question.asked if other.guesses]
            sources = {guess.values[0] for guess in alike if guess.values[1:] == (field,)}
            self._evidence.confirm(reading.guesses[0], sum(self.turn.bits[at] for at in sources))
            self._is_answered = True
        elif rivals := self.question.still_in_doubt():
            self._show([], self.in_hand, Question(rivals, self.question.others))
            return
        else:
            self._assume(reading.actions, reading.picked)
        self.reconsider()

    def pass_die(self) -> None:
        self.turn.passes.append(self.actions)
        self._evidence.taps.keep(self.actions)
        self.reconsider()

    def dictate(self, action: Choice) -> None:
        self.turn.orders[self.actions] = action
        self._movers_known = False
        self.reconsider()

    def _change_state(self, event: str) -> None:
        ended, following = _TRANSITIONS[event]
        if self.state in ended:
            self.state = following

    def _sense_lift(self, field: int, at: int, was_stale: bool) -> None:
        evidence = self._evidence
        evidence.lift(field, at)
        # Only a piece that a pawn can end on is tapped: any other is just being set straight.
        answer = self.question.answer_at(field) if evidence.stays(field) else None
        self._lift = (field, at, was_stale, answer)
        if self.may_lift(field):
            if (self.settled and not self.work) or self.question.has_lone_guess():
                # Playing on accepts what is shown, over any tap that made no move.
                evidence.taps.keep(self.actions)
            # Its targets light at once; the explanation can follow.
            self.in_hand = self.in_hand + [field]

    def _sense_landing(self, field: int, at: int) -> None:
        evidence, occupancy = self._evidence, self.occupancy
        lifted, lifted_at, was_stale, answer = self._lift
        self._lift = (lifted, lifted_at, was_stale, None)
        is_tap = field == lifted and at - lifted_at >= TAP_MS
        if field == lifted and was_stale and not is_tap:
            occupancy.stale.add(field)
        if evidence.take_back(field, at):
            # A bump on the table makes no mess.
            if at - self._mess_began < TAP_MS:
                self._change_state("understood")
            return
        if self.question.has_lone_guess() and not evidence.stays(field):
            evidence.taps.keep(self.actions)
        evidence.place(field, at)
        if answer and is_tap:
            self._assume(answer.actions)
        elif not occupancy.changed and not evidence.unseen:
            self._evidence = evidence.restarted(field)

    def _assume(self, actions: Actions, picked: tuple[int, ...] = ()) -> None:
        self._evidence = Evidence(self.turn, self.occupancy)
        if actions:
            self._evidence.assume(actions, picked)

    def _explain(self) -> Iterator[None]:
        is_hopeless = self._is_hopeless()
        misfits = (yield from self._fall_back()) if is_hopeless or self.state != FOLLOWING else []
        evidence = self._evidence
        if misfits:
            if self.rebuilding or is_hopeless or len(misfits) >= _WRONG_IN_A_MESS:
                self._show(misfits)
                return
            evidence = Evidence(self.turn, self.occupancy, True)
            evidence.assume(self._anchor)
        search = Search(self.turn, self.occupancy, evidence)
        yield None
        yield from search.explore()
        shown, asked, others = choose(search.readings)
        if not asked and shown in others and evidence.taps.rests_on_a_jog(shown.actions):
            asked = [shown]
        is_unsure = bool(shown.wrong or shown.in_hand or shown.unfinished)
        if search.gave_up or len(shown.wrong) >= _WRONG_IN_A_MESS or (misfits and is_unsure):
            self._show((yield from self._fall_back()))
        elif self.held and (is_unsure or self._only_adds_to_result(shown.actions)):
            yield from self._adopt(self.held)
            self._show([])
        else:
            self._change_state("understood")
            self._evidence = evidence
            yield from self._adopt(shown.actions, shown.match)
            self._conclude(shown, Question(asked, others))

    def _is_hopeless(self) -> bool:
        changed, filled, bits = self.occupancy.changed, self.occupancy.filled, self.turn.bits
        missing = sum(not (filled[field] or field in bits) for field in changed)
        # Moves that were seen may explain some of the changes; unseen ones are not presumed.
        most = _WRONG_IN_A_MESS + (0 if self._evidence.blind else _CHANGED_BY_A_TURN)
        return missing >= _MISSING_IN_A_MESS or len(changed) >= most

    def _only_adds_to_result(self, actions: Actions) -> bool:
        """As clearing the table may seem to."""
        is_longer = len(actions) > len(self.held) and actions != self._held_before
        return is_longer and all(action in actions for action in self.held)

    def _conclude(self, shown: Reading, question: Question) -> None:
        evidence, is_answered = self._evidence, self._is_answered
        self.picked = shown.picked
        in_hand = sorted(shown.in_hand, key=lambda field: evidence.lifted_at.get(field, 0))
        self._show([] if question.asked else list(shown.wrong), in_hand, question)
        if question.state == OPEN and not shown.wrong and self._may_still_be_up():
            question.state = WITHHELD
        if not self.settled or shown.unfinished:
            return
        if is_answered or (evidence.blind and not self.occupancy.dead):
            # The pawns have been told apart, and later touches must not mix them again.
            self._assume(shown.actions, shown.picked)
        self._evidence.settle(shown.actions)
        self._anchor = shown.actions
        if shown.actions != self.held:
            self._held_before = self.held
        self.held = shown.actions if self.match.between_rounds else ()
        self.turn.cancel_passes(shown.actions)
        if shown.actions:
            self.occupancy.to_herd = []

    def _may_still_be_up(self) -> bool:
        """The pawn in question was seen to go up, and nobody has played on with another since."""
        asked, lifted_at = self.question.asked, self._evidence.lifted_at
        if not asked or len(self.in_hand) != 1 or self._is_outspoken:
            return False
        gone = [at for at in self.turn.bits if at in self.occupancy.changed and at in lifted_at]
        gone.sort(key=lambda field: lifted_at[field])
        return self.in_hand == gone[-1:] and all(reading.guesses for reading in asked)

    def _fall_back(self) -> Generator[None, None, list[int]]:
        """Goes back to the last good position, and returns the fields that do not fit it."""
        occupancy = self.occupancy
        yield from self._adopt(self._anchor)
        misfits = occupancy.stale.union(occupancy.misfits(self.match, touched_by(self._anchor)))
        if self.state != IN_A_MESS:
            _, self._mess_began, _, _ = self._lift
        self._change_state("lost_track" if misfits else "restored")
        if not misfits:
            self._assume(self._anchor)
        return list(misfits)

    def _adopt(self, actions: Actions, match: Match | None = None) -> Iterator[None]:
        if actions != self.actions or not self._movers_known:
            match, movers = self.turn.keep(actions, match), {}
            for source in match.pawns[match.turn] if match.phase == "move" else ():
                yield None
                moves = self.turn.moves(match, actions, source)
                if moves:
                    movers[source] = moves
            self.actions, self.match, self.movers = actions, match, movers
            self._movers_known, self.picked = True, ()

    def _show(
        self,
        wrong: list[int],
        in_hand: list[int] | None = None,
        question: Question | None = None,
    ) -> None:
        self.wrong = [] if self.held or self.turn.base.between_rounds else wrong
        self.in_hand, self.question = in_hand or [], question or Question([], [])
        asked = self.question.asked
        # In teams the second pawn cannot be asked about until the first has been.
        may_glow = len(self.in_hand) < 2 or not self.turn.base.options.teams
        if may_glow and len(asked) == 1 and asked[0].lone_guess and len(asked[0].actions) == 1:
            self.question.state = GLOWING
        self._is_answered = False
        self._is_outspoken = bool(in_hand) and self._is_outspoken
        self.work = None
