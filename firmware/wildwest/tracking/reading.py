"""One way to explain the pieces, and the choice between several."""

from wildwest.rules.actions import Choice, Move
from wildwest.rules.fields import HOME
from wildwest.rules.match import Match


class Reading:
    """Actions since the last roll, and how well they fit. The class's values are the defaults."""

    actions: tuple[Choice, ...] = ()
    # One for each thing that goes against the evidence or is not seen yet.
    cost = 0
    # Actions that the reeds did not show: only the players can vouch for them.
    guesses: tuple[Choice, ...] = ()
    # The first guess is its pawn's only candidate, so playing on accepts it.
    lone_guess = False
    # A piece stands where the lifts say that another pawn, or another kind of piece, went.
    mixed_up = False
    swapped = False
    # How many moves rest on a tap, and the sum of those taps' ranks.
    tapped = 0
    recency = 0
    # It rests on a dead reed.
    unsensed = False
    # The stalls that the board picked for plain mustangs.
    picked: tuple[int, ...] = ()

    # The rest describes the position that the actions leave.
    wrong: list[int] | tuple[()] = ()
    in_hand: list[int] | tuple[()] = ()
    unfinished = False
    # The position itself, kept only if the reading fits at no cost.
    match: Match | None = None
    # The cells that differ from the last roll's, each with its field, and what comes next.
    result: tuple[tuple[tuple[int, int], ...], object] = ((), None)
    # When each pawn that it moves was lifted, and each stall and post filled.
    order: tuple[int, ...] = ()

    def then(self, action: Choice) -> "Reading":
        longer = Reading()
        longer.actions = self.actions + (action,)
        longer.order = self.order
        longer.cost, longer.guesses, longer.lone_guess = self.cost, self.guesses, self.lone_guess
        longer.mixed_up, longer.swapped, longer.picked = self.mixed_up, self.swapped, self.picked
        longer.tapped, longer.recency, longer.unsensed = self.tapped, self.recency, self.unsensed
        return longer

    def guessing(self, other: Move, cell: int) -> "Reading":
        """The same, but that its one guess is another catch, which leaves `cell` on its field."""
        (guess,) = self.guesses
        twin = self.then(other)
        twin.actions = tuple(other if action == guess else action for action in self.actions)
        twin.guesses, twin.in_hand, twin.unfinished = (other,), self.in_hand, self.unfinished
        changes, ahead = self.result
        kept = [change for change in changes if change[0] != guess.target]
        twin.result = (tuple(sorted(kept + [(other.target, cell)])), ahead)
        return twin

    def cell_on(self, field: int) -> int | None:
        """None if it is as at the last roll."""
        changes, _ = self.result
        for changed, cell in changes:
            if changed == field:
                return cell
        return None

    def outcome(self) -> object:
        """What the players can be asked about: not which stalls the board happened to pick."""
        if not self.picked:
            return self.result
        changes, ahead = self.result
        seen = [(HOME if field in self.picked else field, cell) for field, cell in changes]
        return tuple(sorted(seen)), ahead, None

    def landings(self) -> list[int]:
        return [field for action in self.actions for field in action.values[-1:]]

    def doubts(self) -> int:
        return len(self.guesses) + self.swapped


def _preference(reading: Reading) -> tuple[object, ...]:
    return (
        len(reading.wrong),
        reading.cost,
        reading.doubts(),
        -reading.recency,
        -len(reading.actions),
        reading.order,
    )


def choose(readings: list[Reading]) -> tuple[Reading, list[Reading], list[Reading]]:
    """The reading to show; those to ask about now; and those to offer if pressed."""
    if len(readings) > 1:
        readings.sort(key=_preference)
    outcomes = []
    fitting = []
    for reading in readings:
        if not reading.wrong and reading.outcome() not in outcomes:
            outcomes.append(reading.outcome())
            fitting.append(reading)
    shown = next(reading for reading in readings if not reading.doubts())
    best: list[Reading] = []
    for reading in fitting:
        if reading.cost == fitting[0].cost and not any(
            other.tapped == reading.tapped and other.recency > reading.recency for other in best
        ):
            best.append(reading)
    # One with a pawn still in the hand is nothing to say OK to, unless it has a guess.
    offers = [r for r in fitting if r.guesses or not (r.in_hand or r.unfinished)]
    asked = [reading for reading in offers if reading in best]
    if asked == [shown] and not (shown.mixed_up and len(best) > 1):
        asked = []
    return shown, asked, offers
