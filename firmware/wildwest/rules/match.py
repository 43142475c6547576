"""A match: its position, what may happen next, and what each action does."""

from wildwest.rules.actions import (
    PASS,
    Action,
    Choice,
    Duel,
    Move,
    Pass,
    Place,
    Position,
    Post,
    Roll,
    Round,
    Stall,
    Throw,
)
from wildwest.rules.board import RIVER, Board
from wildwest.rules.errors import Illegal
from wildwest.rules.fields import (
    FIELDS,
    HOME,
    MUSTANG,
    NOWHERE,
    PAWN,
    field_name,
    pawn_of,
    rank_of,
    side_of,
    worth_of,
)
from wildwest.rules.moves import (
    CATCH,
    DUEL,
    HIGHEST_DIE,
    RAID,
    LegalMove,
    may_decline,
    moves_with,
    reach_of,
)
from wildwest.rules.options import Options
from wildwest.rules.positions import checked_pieces, herd_position
from wildwest.rules.refusals import explain, why_not

# The phase that takes each verb which is not a phase's own name.
_PHASE_OF = {"round": "setup", "position": "setup", "pass": "move", "extend": "over"}
_FACES = tuple(range(1, HIGHEST_DIE + 1))
QUIET_LIMIT = 40
QUIET_LIMIT_WHEN_SAFE = 10


class Match:
    """`phase` names what comes next: setup, roll, move, duel, stall, post or over."""

    # The values before the first round. They stand here so that `copy` sets each only once.
    phase = "setup"
    round = 0
    added_rounds = 0
    starter = NOWHERE
    turn = NOWHERE
    rolled: tuple[int, ...] = ()
    dice: tuple[int, ...] = ()
    # The field of the pawn that has used a die this turn.
    moved = NOWHERE
    # The field of the duel to be fought.
    contested = NOWHERE
    # What waits for a field, as a cell: a pawn, and perhaps its mustang.
    waiting = 0
    # How many mustangs are neither safe in a stall nor lost.
    at_large = 0
    # The turns of this round, and those since its last catch, raid or delivery.
    turns = 0
    quiet = 0
    scores = (0, 0)

    def __init__(self, board: Board | None = None, options: Options | None = None) -> None:
        self.board = board or Board()
        self.options = options or Options()
        self.cells = bytearray(FIELDS)
        self.pawns: list[list[int]] = [[], []]

    def __repr__(self) -> str:
        return f"<Match: round {self.round}, {self.phase}, {self.scores}>"

    def copy(self) -> "Match":
        twin = Match(self.board, self.options)
        twin.cells[:] = self.cells
        twin.pawns[0] += self.pawns[0]
        twin.pawns[1] += self.pawns[1]
        twin.phase, twin.round, twin.turns = self.phase, self.round, self.turns
        twin.starter, twin.turn, twin.moved = self.starter, self.turn, self.moved
        twin.rolled, twin.dice, twin.contested = self.rolled, self.dice, self.contested
        twin.waiting, twin.at_large = self.waiting, self.at_large
        twin.quiet, twin.scores, twin.added_rounds = self.quiet, self.scores, self.added_rounds
        return twin

    def after(self, action: Action) -> "Match":
        twin = self.copy()
        twin.push(action)
        return twin

    @property
    def rounds(self) -> int:
        if self.options.goal and self.added_rounds:
            # A goal may have cut the agreed rounds short, so `extend` has counted them all anew.
            return self.added_rounds
        return self.options.rounds + self.added_rounds

    @property
    def goal(self) -> int:
        """The points that end the match at once; 0 for none, as after `extend`."""
        return 0 if self.added_rounds else self.options.goal

    @property
    def goal_reached(self) -> bool:
        return 0 < self.goal <= max(self.scores)

    @property
    def between_rounds(self) -> bool:
        """Also before the first, and after the last."""
        return self.turn == NOWHERE

    def skip_rounds(
        self, rounds: int, added: int, starter: int, cowboys: int, indians: int
    ) -> None:
        """Before the first round: goes on as if that many had been played, with that outcome."""
        self.round, self.added_rounds, self.starter = rounds, added, starter
        self.scores = cowboys, indians

    def winner(self) -> int:
        """The side that leads, or NOWHERE for a draw."""
        cowboys, indians = self.scores
        return NOWHERE if cowboys == indians else int(indians > cowboys)

    def points(self, side: int, worth: int) -> int:
        """What a mustang of that worth scores for a side."""
        return 2 * worth if side == self.options.favoured else worth

    def guarded(self, side: int) -> bool:
        cells = self.cells
        first, second, third, fourth = self.board.posts[side]
        return bool(cells[first] or cells[second] or cells[third] or cells[fourth])

    def free(self, fields: list[int]) -> list[int]:
        return [field for field in fields if not self.cells[field]]

    def free_places(self) -> list[int]:
        """Where the waiting mustang or pawn may go."""
        if self.phase == "stall":
            return self.free(self.board.stalls[self.turn])
        return self.free(self.board.posts[side_of(self.waiting)]) if self.phase == "post" else []

    def home_fields(self, source: int) -> list[int]:
        """Where the pawn there may be set down at home: a free post, or for a rider a stall too."""
        posts, stalls = self.board.posts[self.turn], self.board.stalls[self.turn]
        return self.free(posts + stalls if self.cells[source] & MUSTANG else posts)

    def placing(self, field: int) -> Place:
        """The action that puts the waiting mustang or pawn there."""
        return Stall(field) if self.phase == "stall" else Post(field)

    def throwing(self, dice: tuple[int, int]) -> Throw:
        """The roll or the duel that is due, with these dice."""
        return Duel(*dice) if self.phase == "duel" else Roll(*dice)

    def dice_in_play(self) -> tuple[int, ...]:
        """The different dice that may be played now, the smaller first."""
        dice = self.dice
        if len(dice) < 2 or self.options.teams or dice[0] == dice[1]:
            return dice[:1]
        return dice if dice[0] < dice[1] else (dice[1], dice[0])

    def moves_from(self, source: int) -> list[LegalMove]:
        found: list[LegalMove] = []
        if (
            self.phase == "move"
            and source != self.moved
            and self.cells[source] & pawn_of(self.turn)
        ):
            for die in self.dice_in_play():
                moves = moves_with(self, source, die)
                if found and any(move.target == HOME for move in found):
                    moves = [move for move in moves if move.target != HOME]
                found += moves
        return found

    def may_pass(self, known: dict[int, list[LegalMove]] | None = None) -> bool:
        """`known` saves time, if the caller has each pawn's moves already."""
        return self.phase == "move" and all(
            may_decline(self, move)
            for source in self.pawns[self.turn]
            for move in (known.get(source, ()) if known else self.moves_from(source))
        )

    def legal_actions(self) -> list[Choice]:
        """The choices open now: moves, a pass, stalls or posts."""
        if self.phase != "move":
            return [self.placing(field) for field in self.free_places()]
        actions: list[Choice] = [
            Move(source, move.target)
            for source in self.pawns[self.turn]
            for move in self.moves_from(source)
        ]
        return actions + [PASS] if self.may_pass() else actions

    def push(self, action: Action) -> None:
        """Plays an action. One that raises Illegal changes nothing."""
        if _PHASE_OF.get(action.verb, action.verb) != self.phase:
            raise Illegal(f"no {action.verb} now: {explain('rule_first_' + self.phase)}")
        if isinstance(action, Move):
            self.play(self._find_move(action.source, action.target))
        elif isinstance(action, Throw):
            self._throw(action.dice)
        elif isinstance(action, Place):
            self._put(action.target)
        elif isinstance(action, Round):
            self._begin_round(action.starter, herd_position(self.board, action.foals))
        elif isinstance(action, Position):
            self._begin_round(action.starter, checked_pieces(self.board, action.lists))
        elif isinstance(action, Pass):
            if not self.may_pass():
                raise Illegal("no pass: a die must be played if it can be")
            self.dice = self.dice[1:] if self.options.teams else ()
            self._next_die()
        else:
            self.added_rounds = 2 + (self.round if self.options.goal else self.added_rounds)
            self.phase = "setup"

    def _throw(self, dice: tuple[int, int]) -> None:
        if dice[0] not in _FACES or dice[1] not in _FACES:
            raise Illegal(f"a {self.phase} takes two dice of 1 to 6, not {dice}")
        if self.phase == "roll":
            self.rolled = self.dice = dice
            self.moved = NOWHERE
            self.turns += 1
            self.quiet += 1
            self._next_die()
        else:
            challenger, defender = dice
            if challenger != defender:
                self._settle_duel(challenger > defender)

    def play(self, move: LegalMove) -> None:
        """Plays one of `moves_from` without checking it again."""
        source, target, die, kind = move
        cells, turn, dice = self.cells, self.turn, self.dice
        self.dice = dice[1:] if dice[0] == die else dice[:1]
        cell = cells[source]
        cells[source] = 0
        self.pawns[turn].remove(source)
        if rank_of(source, 1 - turn) == 0:
            self._score(1 - turn, -worth_of(cell))
        if target == HOME:
            self.waiting = cell
            self.phase = "stall" if cell & MUSTANG else "post"
        elif kind == DUEL:
            self.contested = target
            self.phase = "duel"
            if self.options.outright and cells[target] & MUSTANG:
                self._settle_duel(True)
        else:
            if kind in (CATCH, RAID):
                self.quiet = 1
                self.at_large += kind == RAID
            elif cell & MUSTANG and self.board.ground[target] == RIVER:
                self.at_large -= 1
            cells[target] |= cell
            self.pawns[turn].append(target)
            self.moved = target
            self._finish_move()

    def _find_move(self, source: int, target: int) -> LegalMove:
        if not (0 <= source < FIELDS and (0 <= target < FIELDS or target == HOME)):
            raise Illegal(f"{source} to {target}: fields are numbered 0 to {FIELDS - 1}")
        if source != self.moved and self.cells[source] & pawn_of(self.turn):
            for die in self.dice_in_play():
                for move in moves_with(self, source, die):
                    if move.target == target:
                        return move
        rule = explain("rule_" + why_not(self, source, target))
        raise Illegal(f"{field_name(source)} to {field_name(target)}: {rule}")

    def _score(self, side: int, worth: int) -> None:
        cowboys, indians = self.scores
        points = self.points(side, worth)
        self.scores = (cowboys, indians + points) if side else (cowboys + points, indians)

    def _settle_duel(self, challenger_wins: bool) -> None:
        field, turn = self.contested, self.turn
        self.waiting = pawn_of(1 - turn if challenger_wins else turn)
        if challenger_wins:
            self.cells[field] ^= PAWN
            self.pawns[1 - turn].remove(field)
            self.pawns[turn].append(field)
            self.moved = field
        self.contested = NOWHERE
        self.phase = "post"

    def _put(self, field: int) -> None:
        if field not in self.free_places():
            raise Illegal(f"{field_name(field)} is not a free {self.phase} of that side's camp")
        if self.phase == "stall":
            self.cells[field] = self.waiting & MUSTANG
            self._score(self.turn, worth_of(self.waiting))
            self.waiting &= PAWN
            self.at_large -= 1
            self.quiet = 1
            self.phase = "post"
            return
        side = side_of(self.waiting)
        self.cells[field] = self.waiting
        self.waiting = 0
        self.pawns[side].append(field)
        if side == self.turn:
            self.moved = field
        self._finish_move()

    def _round_is_done(self) -> bool:
        if self.options.goal and self.goal_reached:
            return True
        return not self.at_large and all(
            self.guarded(side) or all(self._lost(field) for field in self.pawns[side])
            for side in (0, 1)
        )

    def _lost(self, field: int) -> bool:
        return self.board.ground[field] == RIVER and bool(self.cells[field] & MUSTANG)

    def _finish_move(self) -> None:
        if self._round_is_done():
            self._end_round()
        else:
            self._next_die()

    def _can_move(self) -> bool:
        for die in self.dice_in_play():
            for source in self.pawns[self.turn]:
                # Asking for the reach first is the quicker way to hear no.
                if (
                    source != self.moved
                    and reach_of(self, source, die)
                    and moves_with(self, source, die, 1)
                ):
                    return True
        return False

    def _next_die(self) -> None:
        while self.dice:
            if self._can_move():
                self.phase = "move"
                return
            self.dice = self.dice[1:] if self.options.teams else ()
        if self.quiet >= (QUIET_LIMIT if self.at_large else QUIET_LIMIT_WHEN_SAFE):
            self._end_round()
        else:
            self.turn = 1 - self.turn
            self.phase = "roll"

    def _end_round(self) -> None:
        self.dice = ()
        self.turn = NOWHERE
        self.phase = "over" if self.round >= self.rounds or self.goal_reached else "setup"

    def _begin_round(self, starter: int, pieces: dict[int, int]) -> None:
        if starter not in (0, 1):
            raise Illegal(f"the starter must be side 0 or 1, not {starter}")
        if starter == self.starter:
            raise Illegal("the sides take turns to start a round")
        start = Match(self.board, self.options)
        start.scores, start.added_rounds = self.scores, self.added_rounds
        for field, cell in pieces.items():
            start.cells[field] = cell
            if cell & PAWN:
                start.pawns[side_of(cell)].append(field)
            camps = [side for side in (0, 1) if rank_of(field, side) == 0]
            for side in camps:
                start._score(side, worth_of(cell))
            if cell & MUSTANG and not start._lost(field) and (cell & PAWN or not camps):
                start.at_large += 1
        if start._round_is_done():
            raise Illegal("in this position the round is already over")
        self.cells, self.pawns = start.cells, [sorted(pawns) for pawns in start.pawns]
        self.scores, self.at_large = start.scores, start.at_large
        self.starter = self.turn = starter
        self.round += 1
        self.rolled = ()
        self.turns = self.quiet = 0
        self.phase = "roll"
