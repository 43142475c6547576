"""All that the lights depend on: as the game has it, or as a touch will most likely leave it."""

from wildwest.game.announcer import NO_FANFARE
from wildwest.game.dice import DARK, TUMBLING
from wildwest.game.game import Game
from wildwest.game.situation import MATCH_OVER, ROUND_OVER
from wildwest.rules.actions import Move
from wildwest.rules.board import STALL
from wildwest.rules.fields import COLUMNS, HOME, MUSTANG, NOWHERE, SIDES, pawn_of
from wildwest.rules.match import Match
from wildwest.rules.moves import CATCH, DUEL, PLAIN, RAID, LegalMove
from wildwest.tracking.stalls import nearest_stall


class Snapshot:
    """None changes once it is made. A predicted one decides nothing: it is only shown."""

    match: Match
    # The sides whose button would throw.
    throwers: tuple[int, ...]
    # Each die's face, side and state.
    dice: list[tuple[int, int, int]]
    is_tumbling = shows_score = shows_duel = False
    # The moves of the pawns that are known to have any, and the fields of those that are up.
    movers: dict[int, list[LegalMove]] = {}  # noqa: RUF012 (never changed)
    marks: dict[LegalMove, str] = {}  # noqa: RUF012
    in_hand: tuple[int, ...] = ()
    advice: Move | None = None
    # Where plain mustangs are to be brought or taken from: no sensor can tell if they have been.
    unfelt: tuple[int, ...] = ()
    fanfare = NO_FANFARE
    # Fields that lack their piece, that are still to be cleared, and that hold one by mistake.
    wanted: tuple[int, ...] = ()
    to_clear: tuple[int, ...] = ()
    strays: tuple[int, ...] = ()
    # The field in question, with the kind of move; and a lifted pawn's only candidate.
    asking = (NOWHERE, PLAIN)
    candidate = NOWHERE
    # Nothing is wrong or in doubt, so a landing or a press can be predicted.
    is_orderly = True
    is_predicted = True

    def __init__(self, game: Game, match: Match, has_moved: bool) -> None:
        """With the pieces at rest. `of` adds the rest of the truth."""
        self.game, self.match = game, match
        dice = game.progress.dice
        self.dice = dice.lights(match, has_moved) if game.progress.stage == "play" else []
        self.shows_duel = dice.shows_duel(has_moved)
        phase = match.phase
        self.throwers = (match.turn,) if phase == "roll" else (0, 1) if phase == "duel" else ()
        self.shows_score = match.between_rounds

    @classmethod
    def of(cls, game: Game) -> "Snapshot":
        progress, tracker, announcer = game.progress, game.tracker, game.announcer
        dice = progress.dice
        self = cls(game, tracker.match, bool(tracker.actions))
        self.is_predicted = False
        if announcer.announced is tracker.match:
            self.fanfare = announcer.fanfare
        if dice.tumbling:
            # Until the dice have landed, nothing may give their result away.
            self.match, self.throwers, self.shows_score = progress.before_throw, (), False
            self.is_tumbling = True
            return self
        self.throwers = (0, 1) if dice.hidden and dice.duel else progress.throwers()
        self.shows_score = progress.awaited in (ROUND_OVER, MATCH_OVER)
        self.in_hand, self.candidate = tuple(tracker.in_hand), tracker.glowing
        if tracker.movers and not tracker.rebuilding:
            advice = game.view.computer_move or game.computer.hinted
            self.movers, self.advice = tracker.movers, advice if isinstance(advice, Move) else None
            self.marks = game.computer.marks
        if self.shows_unfelt:
            before = tracker.turn.base.cells
            moves = [action for action in tracker.actions if isinstance(action, Move)]
            # A rider's old field, in case its mustang was left there.
            left = tuple(move.source for move in moves if before[move.source] & MUSTANG)
            self.unfelt = tuple(tracker.occupancy.to_herd) + tracker.picked + left
        if not tracker.settled or progress.replaced:
            self._note_disorder()
        return self

    def _note_disorder(self) -> None:
        tracker, cells = self.game.tracker, self.match.cells
        filled, felt = tracker.occupancy.filled, tracker.occupancy.felt
        flagged = self.game.announcer.wrong()
        if tracker.rebuilding:
            # Pieces that are only still to be moved are no mistake, until someone plays on.
            fields = self.game.progress.replaced + tracker.wrong
            self.wanted = tuple(field for field in fields if cells[field])
            self.to_clear = tuple(field for field in tracker.wrong if filled[field])
            self.strays = self.to_clear if self.game.announcer.refused else ()
        else:
            self.wanted = tuple(field for field in flagged if cells[field] & felt)
            self.strays = tuple(field for field in flagged if not cells[field] & felt)
        if tracker.asking != NOWHERE:
            base, field = tracker.turn.base, tracker.asking
            kind = RAID if base.board.ground[field] == STALL else CATCH
            is_rival = base.cells[field] & pawn_of(1 - base.turn)
            self.asking = field, DUEL if is_rival else kind if base.cells[field] else PLAIN
        # One field may be wrong in the middle of a tap.
        self.is_orderly = not (flagged or tracker.rebuilding or len(tracker.wrong) > 1)

    @property
    def help(self) -> str:
        return self.game.settings.get("help_" + SIDES[self.match.turn])

    @property
    def shows_unfelt(self) -> bool:
        return self.game.tracker.occupancy.plain and not self.game.settings.chores_are_done

    def lifted(self, field: int) -> "Snapshot | None":
        """None unless this lift begins a move."""
        match, moves = self.match, None
        if self.is_tumbling:
            return None
        if not self.is_predicted and self.game.tracker.may_lift(field):
            moves = self.game.tracker.movers[field]
        elif self.is_predicted and not self.game.computer.decides(match):
            moves = match.moves_from(field)
        if not moves:
            return None
        after = self._at_rest()
        after.movers, after.in_hand = {field: moves}, self.in_hand + (field,)
        after.wanted, after.strays, after.is_orderly = self.wanted, self.strays, self.is_orderly
        return after

    def landed(self, field: int) -> "Snapshot | None":
        """None unless the only piece in the hand may be set down there."""
        if len(self.in_hand) > 1 or self.is_tumbling or not self.is_orderly:
            return None
        if self.in_hand == (field,):
            return self._at_rest()
        match, to_herd = self.match.copy(), self.game.tracker.occupancy.to_herd
        unfelt = tuple(at for at in self.unfelt if at not in to_herd)
        for source in self.in_hand:
            is_rider = match.cells[source] & MUSTANG
            is_home = not match.cells[field] and field in match.home_fields(source)
            target = HOME if is_home else field
            moves = [move for move in self.movers.get(source, ()) if move.target == target]
            if not moves:
                return None
            match.play(moves[0])
            unfelt += (source,) if is_rider and self.shows_unfelt else ()
            is_unfelt = self.game.tracker.occupancy.plain and match.phase == "stall"
            if is_unfelt and field not in match.free_places():
                stall = nearest_stall(match.free_places(), source % COLUMNS)
                match.push(match.placing(stall))
                unfelt += (stall,) if self.shows_unfelt else ()
        if field in match.free_places():
            match.push(match.placing(field))
        elif not self.in_hand:
            return None
        after = Snapshot(self.game, match, True)
        after.unfelt = unfelt
        return after

    def pressed(self, side: int) -> "Snapshot | None":
        """None unless this button throws. The faces come only from the game, once it has saved."""
        match, dice = self.match, self.game.progress.dice
        throwers = self.throwers if self.is_predicted else self.game.progress.throwers()
        is_settled = self.is_predicted or self.game.tracker.settled
        # In a duel the second press may come while the first die tumbles.
        is_second = dice.hidden and not (self.is_predicted or dice.is_rolling_for(side))
        is_early = self.is_tumbling and not is_second
        if side not in throwers or self.in_hand or is_early or not is_settled:
            return None
        after = Snapshot(self.game, match, True)
        after.is_tumbling, after.throwers = True, ()
        after.dice = list(self.dice) if dice.hidden else [(0, side, DARK)] * 2
        rolling: tuple[int, ...] = (0, 1)
        if dice.hidden:
            rolling = dice.awaited[:1]
        elif match.phase == "duel" or match.options.teams:
            rolling = (int(match.phase == "duel" and side != match.turn),)
        for die in rolling:
            after.dice[die] = (0, side, TUMBLING)
        return after

    def _at_rest(self) -> "Snapshot":
        twin = Snapshot(self.game, self.match, not self.shows_duel)
        twin.advice, twin.unfelt, twin.marks = self.advice, self.unfelt, self.marks
        return twin
