"""What the board asks when several readings fit: one field at a time, for OK or NEXT."""

from wildwest.rules.actions import Stall
from wildwest.rules.fields import HOME, MUSTANG, NOWHERE
from wildwest.tracking.reading import Reading

# How it is put. A lifted pawn's only candidate merely glows, and playing on accepts it. One about
# a pawn that may simply be in the hand is withheld for a while.
OPEN, GLOWING, WITHHELD = "open", "glowing", "withheld"


class Question:
    """`asked` are the likeliest readings, and `others` all that could be offered if pressed."""

    def __init__(self, asked: list[Reading], others: list[Reading]) -> None:
        self.asked, self.others, self.state = asked, others, OPEN
        # The fields to offer, the present one first, each with its reading.
        self.offers = _as_offers(asked) if asked else []

    def field(self, state: str) -> int:
        """The one on offer, if the question is in that state; else NOWHERE."""
        return self.offers[0][0] if self.offers and self.state == state else NOWHERE

    def offer_next(self) -> None:
        self.offers.append(self.offers.pop(0))

    def widen(self) -> None:
        known = [field for field, _ in self.offers]
        self.offers += [offer for offer in _as_offers(self.others) if offer[0] not in known]

    def has_lone_guess(self) -> bool:
        return any(reading.lone_guess for _, reading in self.offers)

    def is_about_a_pick(self) -> bool:
        """The field on offer is a stall of the board's picking: did that mustang come home?"""
        return any(field in reading.picked for field, reading in self.offers[:1])

    def answer_at(self, field: int) -> Reading | None:
        """The reading that a tap on this field chooses: none, if another would say the same."""
        readings = [reading for offered, reading in self.offers if offered == field]
        if not readings or readings[0].guesses:
            return None
        cell = readings[0].cell_on(field)
        rivals = [other for other in self.asked if other is not readings[0]]
        is_shared = cell is not None and any(other.cell_on(field) == cell for other in rivals)
        return None if is_shared else readings[0]

    def still_in_doubt(self) -> list[Reading]:
        """An OK is about one field. These readings, if any, agree on it and differ in another."""
        field, reading = self.offers[0]
        cell = reading.cell_on(field)
        agreeing = [r for r in self.asked if not r.guesses and r.cell_on(field) == cell]
        is_doubt = cell and reading in agreeing and 1 < len(agreeing) < len(self.asked)
        return agreeing if is_doubt else []


def _as_offers(readings: list[Reading]) -> list[tuple[int, Reading]]:
    offers: list[tuple[int, Reading]] = []
    for reading in sorted(readings, key=_asking_order):
        field = _field_in_question(reading, readings)
        cell = reading.cell_on(field)
        if all(field != known or cell != other.cell_on(field) for known, other in offers):
            offers.append((field, reading))
    return offers


def _asking_order(reading: Reading) -> tuple[object, ...]:
    """The first-lifted pawn's guesses come first, and a longer reading before its shortcut."""
    first_lift = reading.order[:1] if reading.guesses else ()
    actions = [(action.verb, action.values) for action in reading.actions]
    return reading.cost, first_lift, -len(actions), actions


def _field_in_question(reading: Reading, rivals: list[Reading]) -> int:
    """The field that best tells this reading from the others."""
    if reading.guesses:
        return reading.guesses[0].target
    others = [rival for rival in rivals if rival is not reading]
    targets = [field for field in reading.landings() if field != HOME]
    if not targets:
        # Nothing moved, so ask about the field that a rival says was left.
        left = [f for rival in others for a in rival.actions for f in a.values]
        return left[0] if left else 0

    def merit(field: int) -> tuple[bool, int, bool]:
        cell = reading.cell_on(field)
        differs = cell is not None and all(rival.cell_on(field) != cell for rival in others)
        if field in reading.picked and any(isinstance(a, Stall) for r in others for a in r.actions):
            # The players can say that a mustang came home, but not to a stall they never chose.
            return False, 0, False
        is_alone = all(field not in rival.landings() for rival in others)
        # A challenge changes no cell, so only its landing tells it apart.
        return (
            differs or (cell is None and is_alone),
            cell if cell and cell & MUSTANG else 0,
            is_alone,
        )

    return max(targets, key=merit)
