"""Everything that can happen in a match, the dice too. An action's `str` is its record line."""

from wildwest.rules.fields import LISTS, NOWHERE, SIDES, field_name


class Action:
    """Two are equal if they have the same verb and `values`, and none changes once it is made."""

    verb = ""
    values: tuple[object, ...] = ()

    def words(self) -> list[str]:
        return [str(value) for value in self.values]

    def __str__(self) -> str:
        return " ".join([self.verb] + self.words())

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(self.words())})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Action) and self.values == other.values and self.verb == other.verb

    def __hash__(self) -> int:
        return hash(self.values)


class Choice(Action):
    """What a player does between two throws. Its values are fields."""

    values: tuple[int, ...] = ()
    # Where the piece ends.
    target = NOWHERE

    def words(self) -> list[str]:
        return [field_name(field) for field in self.values]


class Move(Choice):
    verb = "move"

    def __init__(self, source: int, target: int) -> None:
        self.source, self.target = self.values = (source, target)


class Place(Choice):
    """A mustang or a pawn that has come to its camp takes a field there."""

    def __init__(self, field: int) -> None:
        self.target, self.values = field, (field,)


class Stall(Place):
    verb = "stall"


class Post(Place):
    verb = "post"


class Pass(Choice):
    verb = "pass"


class Throw(Action):
    def __init__(self, first: int, second: int) -> None:
        self.dice = self.values = (first, second)


class Roll(Throw):
    verb = "roll"


class Duel(Throw):
    """The challenger's die is the first."""

    verb = "duel"


class Round(Action):
    verb = "round"

    def __init__(self, starter: int, foals: tuple[int, ...] = ()) -> None:
        self.starter, self.foals = self.values = (starter, foals)

    def words(self) -> list[str]:
        return [SIDES[self.starter]] + [field_name(field) for field in self.foals]


class Position(Action):
    """Begins a round with the pieces on these fields, in the order of `LISTS`."""

    verb = "position"

    def __init__(self, starter: int, lists: tuple[tuple[int, ...], ...]) -> None:
        self.starter, self.lists = self.values = (starter, lists)

    def words(self) -> list[str]:
        return [SIDES[self.starter]] + [
            name + "=" + ",".join(field_name(field) for field in fields)
            for (name, _), fields in zip(LISTS, self.lists)
            if fields
        ]


class Extend(Action):
    """Two more rounds, after the last."""

    verb = "extend"


PASS = Pass()
