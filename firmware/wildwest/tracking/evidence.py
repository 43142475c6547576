"""What the order of lifts says about which pawn went where. It only ever breaks ties.

Pawns are masks, as in `Turn`. When in doubt a mask grows, because a mask that is too wide costs a
question and one that is too narrow could cost a wrong move.
"""

from wildwest.rules.actions import Choice, Move, Post, Stall
from wildwest.rules.board import STALL
from wildwest.rules.fields import HOME, LAST_RANK, MUSTANG, NOWHERE, pawn_of, rank_of
from wildwest.tracking.hand import Hand
from wildwest.tracking.occupancy import Occupancy
from wildwest.tracking.stalls import BRUSH_MS, Stalls
from wildwest.tracking.taps import SECOND_THOUGHT_MS, TAP_MS, Taps
from wildwest.tracking.turn import ANY, EACH_PAWN, Actions, Turn

_NONE_OF_THEM = ANY + 1


class _Lift:
    """A lift that may yet prove a dropout, with all that it is about to change."""

    def __init__(self, evidence: "Evidence", field: int, at: int) -> None:
        self.field, self.at = field, at
        self.lifted_before = evidence.lifted_at.get(field)
        self.hand = evidence.hand.copy()
        self.early_pawns = evidence.who(self.hand.early)
        self.stalls = evidence.stalls.done, evidence.stalls.on_posts


class Evidence:
    """`blind` means that pieces may have moved unseen, as with the power off."""

    def __init__(self, turn: Turn, occupancy: Occupancy, blind: bool = False) -> None:
        self._turn, self._occupancy, self.blind = turn, occupancy, blind
        base, bits = turn.base, turn.bits
        # The riders that are two pieces to the reeds, and those that are one.
        self._riders, self._plain_riders = (0, turn.riders) if occupancy.plain else (turn.riders, 0)
        self.hand: Hand = Hand(int(bool(base.dice and base.waiting & pawn_of(base.turn))))
        self.taps = Taps(turn)
        self.stalls: Stalls = Stalls(turn)
        if blind:
            # Any piece that rests on a stall may be another pawn than the rider.
            self.stalls.done = ANY
        # Pawns on a dead reed, which leave it unseen.
        self.unseen = sum(bits[field] for field in bits if field in occupancy.dead)
        self._standing = {} if blind else bits.copy()
        self.lifted_at: dict[int, int] = {}
        self.placed_at: dict[int, int] = {}
        # What the players have said OK to.
        self.confirmed: list[Choice] = []
        # Pieces up that do not move this turn: when each went up, and `_landings` then.
        self._tapping: dict[int, tuple[int, int]] = {}
        self._landings = 0
        # The field just left, until there is a tap or a landing.
        self._just_left = NOWHERE
        self._fresh: list[_Lift] = []

    def who(self, field: int) -> int:
        """The pawns that may be the piece on this field."""
        return self._standing.get(field, ANY if self.blind else 0)

    def stays(self, field: int) -> bool:
        """Whether a reed feels a piece here that does not move this turn."""
        turn = self._turn
        is_felt = field != HOME and self._occupancy.feels(turn.base.cells[field])
        return is_felt and field not in turn.bits

    def lift(self, field: int, at: int) -> None:
        self._fresh = [lift for lift in self._fresh if at - lift.at < TAP_MS]
        self._fresh.append(_Lift(self, field, at))
        self.lifted_at[field] = at
        if self.stays(field):
            self._tapping[field] = (at, self._landings)
            self.stalls.lift(_NONE_OF_THEM)
            self.hand.count += 1
        elif not self._in_other_camp(field):
            self._pick_up(field, at)

    def take_back(self, field: int, at: int) -> bool:
        """If this field was lifted too briefly for a hand to have done it, forgets that it was."""
        if not any(lift.field == field and at - lift.at < TAP_MS for lift in self._fresh):
            return False
        later = []
        while (lift := self._undo_lift()).field != field:
            later.append(lift)
        for lift in reversed(later):
            self.lift(lift.field, lift.at)
        return True

    def place(self, field: int, at: int) -> None:
        self.placed_at[field] = at
        self._fresh.clear()
        if not self.stays(field):
            self._landings += 1
            if not self._in_other_camp(field):
                self._land(field)
        elif field in self._tapping:
            self._end_tap(field, at)

    def confirm(self, action: Choice, others: int = 0) -> None:
        """Takes the players' word for an action that the reeds could not show.

        `others` are the pawns that may have made the same move.
        """
        self.confirmed = [
            known
            for known in self.confirmed
            if (known.verb, known.values[:1]) != (action.verb, action.values[:1])
        ]
        self.confirmed.append(action)
        if isinstance(action, Move):
            # These players do not tap, so a touch with two pawns up may have been a jog.
            self.taps.keep(tuple(self.confirmed), self.hand.seated)
            # The answer says that a pawn is there, and not which.
            pawns = ANY if self.blind else self.hand.pawns | self._turn.bits[action.source] | others
            self._tap(action.target, pawns, True)
            self.hand.has_tapped, self.taps.open_until = True, 0

    def settle(self, actions: Actions) -> None:
        """The pieces stand as these actions leave them. Strays may have upset the count."""
        if not (self.unseen or any(self.stays(a.target) for a in actions if a.values)):
            self.hand.count = self.hand.pawns = self.hand.seated = 0
            self.taps.forget(ANY)

    def assume(self, actions: Actions, picked: tuple[int, ...] = ()) -> None:
        """Makes fresh evidence say that just these actions were played, in this order."""
        bit = 0
        for order, action in enumerate(actions):
            if isinstance(action, Move):
                bit = self._turn.bits[action.source]
                self.lifted_at[action.source] = order - len(actions)
                if self.stays(action.target):
                    self._tap(action.target, bit, True)
                    self.hand.seated |= bit
            elif isinstance(action, Stall) and bit & self._plain_riders:
                if action.target not in picked + (self.stalls.pick(bit),):
                    self.stalls.leave(action.target, bit, BRUSH_MS)
                self.stalls.reach_post(bit)
                self.stalls.lift(_NONE_OF_THEM)
            for landing in action.values[-1:]:
                self._standing[landing] = bit
        # Nobody is asked which pawn is on which post, and either may yet be shown a stall.
        posts = [action.target for action in actions if isinstance(action, Post)]
        if self._plain_riders and len(posts) == 2:
            either = self.who(posts[0]) | self.who(posts[1])
            self._standing[posts[0]] = self._standing[posts[1]] = either
        self.confirmed = list(actions)
        self.hand.count = 0

    def restarted(self, last: int) -> "Evidence":
        """For pieces that stand as at the roll again, though two may have changed places.

        `last` is the field where a piece has just made them so.
        """
        fresh, bits = Evidence(self._turn, self._occupancy), self._turn.bits
        visitors = self.who(last) & self._plain_riders & ~bits.get(last, 0)
        if visitors and self._turn.in_own_camp(last):
            # A rider may be sliding over this post on its way from its stall to another.
            fresh.stalls = self.stalls.doubted(visitors)
        for field, bit in bits.items():
            if self.who(field) != ANY:
                fresh._standing[field] = self.who(field) | bit
                fresh.stalls.done |= self.who(field) & ~bit
            if field in self.lifted_at:
                fresh.lifted_at[field] = 0
        return fresh

    def _pick_up(self, field: int, at: int) -> None:
        hand, pawns, is_source = self.hand, self.who(field), field in self._turn.bits
        if self._plain_riders:
            rested_ms = at - self.placed_at.get(field, at - TAP_MS)
            if not self._is_stall(field):
                self.stalls.lift(pawns, self._turn.in_own_camp(field))
            elif rested_ms >= TAP_MS:
                self.stalls.leave(field, pawns & self._plain_riders, rested_ms)
        if pawns:
            if hand.has_tapped and hand.count - len(self._tapping) == 1:
                hand.seat()
            # While another piece is off its field, this may be that one being picked up.
            if is_source or not self._tapping:
                hand.has_tapped = False
            self.taps.open_until = 0
        hand.count += 1
        if hand.count > len(self._tapping):
            hand.pawns |= pawns
        else:
            hand.in_camp |= pawns & self._riders
            if hand.early != HOME and is_source and pawns & self._riders:
                # This is the mustang, following the pawn that went ahead of it.
                self._standing[hand.early] = pawns
        hand.early, self._just_left = HOME, field

    def _undo_lift(self) -> _Lift:
        lift = self._fresh.pop()
        self.hand = lift.hand
        self._standing[lift.hand.early] = lift.early_pawns
        self.stalls.done, self.stalls.on_posts = lift.stalls
        self._tapping.pop(lift.field, None)
        if lift.lifted_before is None:
            del self.lifted_at[lift.field]
        else:
            self.lifted_at[lift.field] = lift.lifted_before
        return lift

    def _end_tap(self, field: int, at: int) -> None:
        hand, taps = self.hand, self.taps
        lifted_at, landings = self._tapping.pop(field)
        hand.count -= 1
        if at - lifted_at < TAP_MS or taps.is_tidying:
            return
        reaching = hand.pawns & self._turn.reaching(field)
        pawns = hand.pawns if reaching else hand.pawns | hand.seated
        # A piece that landed elsewhere meanwhile may only have been knocked.
        corrects = landings == self._landings and lifted_at < taps.open_until
        if self._tap(field, pawns | self.unseen, corrects and pawns == hand.pawns):
            taps.open_until = at + SECOND_THOUGHT_MS if pawns in EACH_PAWN else 0
        hand.has_tapped = hand.has_tapped or bool(reaching)
        taps.notice_tidying()

    def _tap(self, field: int, pawns: int, overrules: bool) -> bool:
        self._just_left = NOWHERE
        return self.taps.add(field, pawns, overrules)

    def _land(self, field: int) -> None:
        hand, turn = self.hand, self._turn
        in_camp = turn.in_own_camp(field)
        if hand.count > 0:
            pawns = hand.land(self._riders)
            if in_camp:
                hand.in_camp |= pawns & self._riders
        elif in_camp and hand.in_camp:
            self._standing[field], hand.in_camp = hand.in_camp, 0
            return
        else:
            pawns = ANY
            hand.land_unlifted(field)
        self._standing[field] = pawns | self.unseen
        if pawns & self._plain_riders and not self._is_stall(field):
            (self.stalls.reach_post if in_camp else self.stalls.ride_out)(pawns)
        is_known = hand.count <= 0 or (pawns in EACH_PAWN and not hand.has_tapped)
        # A piece that is only set straight tells nothing new.
        is_news, self._just_left = field != self._just_left, NOWHERE
        if self.taps.ranks and is_known and is_news and not self._tapping:
            # These pawns may be in sight again, and so not on what they tapped.
            own = turn.bits.get(field, 0)
            pawns &= own | turn.within_reach(field) if own else turn.reaching(field)
            self.taps.forget(pawns & ~self.unseen)
            hand.seated &= ~pawns
        if hand.count <= 0:
            hand.pawns, hand.has_tapped = 0, False

    def _is_stall(self, field: int) -> bool:
        return self._turn.base.board.ground[field] == STALL and self._turn.in_own_camp(field)

    def _in_other_camp(self, field: int) -> bool:
        """Only the other side's loser lands there, so it says nothing of this side's pawns."""
        base = self._turn.base
        is_known = base.cells[field] & MUSTANG or field in self._turn.bits
        return rank_of(field, base.turn) == LAST_RANK and not is_known
