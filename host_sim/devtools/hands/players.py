"""Acts a whole record out on a board, answers its questions truthfully, and checks what it read."""

from dataclasses import dataclass, field

from host_sim.devtools.hands.fingers import FAST_MS, Fingers, Table
from host_sim.devtools.hands.mishaps import SPARES, Mishaps
from host_sim.devtools.hands.moves import Deed, Mover, deeds_of
from host_sim.sim.virtual.matrix import standing
from wildwest.game.announcer import LONG_UP_MS, is_target
from wildwest.game.dice import TUMBLE_MS
from wildwest.game.game import Game
from wildwest.rules.actions import PASS, Action, Choice, Duel, Extend, Move, Round, Throw
from wildwest.rules.fields import HOME, field_name, pawn_of
from wildwest.rules.match import Match
from wildwest.rules.moves import moves_with
from wildwest.rules.record import read_record
from wildwest.tracking.buttons import NEXT, OK
from wildwest.tracking.taps import SECOND_THOUGHT_MS

_READING_MS = 450
_PATIENCE = 40


class Misread(Exception):
    """The board made final something other than what was played."""


class Stuck(Exception):
    """The board would not go on, or did not show what was wrong."""


@dataclass
class Outcome:
    questions: int = 0
    record: list[str] = field(default_factory=list)
    # Those of the questions that were about a challenge.
    duel_questions: int = 0


class Players:
    def __init__(
        self, table: Table, habits: frozenset[str], seed: int, plain: bool = False
    ) -> None:
        self.fingers = Fingers(table, habits, seed)
        self._plain = plain
        self._mishaps = Mishaps(self.fingers, plain)
        # The deeds of this turn that stand.
        self._done: list[Deed] = []
        self._table, self._mover, self._random = table, Mover(self.fingers), self.fingers.random
        self._outcome = Outcome()

    @property
    def _game(self) -> Game:
        game = self._table.game
        if game is None:
            raise Stuck("the game is not running")
        return game

    def act_out(self, record: bytes) -> Outcome:
        """Switches a new board on, and plays a record that has no `position` on it."""
        final, actions = read_record(record)
        self._rig(final, actions)
        self._table.power_on()
        match = Match(options=final.options)
        turn: list[Choice] = []
        for action in [*actions, None]:
            if isinstance(action, Choice):
                turn.append(action)
                continue
            match = self._play_turn(match, turn)
            turn = []
            if isinstance(action, Throw):
                self._throw(match, action)
            elif match.turn < 0 and self._game.progress.stage == "play":
                self._commit(match, OK)
            if not action:
                break
            if isinstance(action, Extend):
                self.fingers.press(NEXT)
                self.fingers.press(OK)
            match = match.after(action)
            if isinstance(action, Round):
                self._set_up(match)
        self._check(self._game.view.match, match)
        self._outcome.record = list(self._game.progress.record())
        return self._outcome

    def _rig(self, final: Match, actions: list[Action]) -> None:
        dice = [die for action in actions if isinstance(action, Throw) for die in action.dice]
        foals = [action.foals for action in actions if isinstance(action, Round)]
        self._table.chance.rig(dice, foals)
        script = self.fingers.script
        for line in final.options.lines() + [
            "mustangs plain" if self._plain else "mustangs magnets"
        ]:
            self._table.set(*line.split())
            script.append(f"set {line}")
        script += [f"dice {dice[at]} {dice[at + 1]}" for at in range(0, len(dice), 2)]
        script += [" ".join(["foals", *map(field_name, fields)]) for fields in foals]

    def _set_up(self, match: Match) -> None:
        fingers = self.fingers
        wanted = standing(match, self._plain)
        for fields in (sorted(fingers.filled), sorted(wanted)):
            self._random.shuffle(fields)
            for at in fields:
                fingers.flip(at)
                fingers.wait(FAST_MS)

    def _throw(self, match: Match, action: Action) -> None:
        fingers = self.fingers
        sides = [match.turn]
        if isinstance(action, Duel):
            sides = self._random.sample([0, 1], 2)
        elif match.options.teams:
            sides *= 2
        if self._game.progress.dice.is_rolling_for(sides[0]):
            fingers.wait(TUMBLE_MS)
        self._commit(match, sides[0])
        if len(sides) == 2:
            fingers.wait(TUMBLE_MS if sides[0] == sides[1] else FAST_MS)
            fingers.press(sides[1])
        fingers.wait(FAST_MS if fingers.feels_like("fast", 0.7) else TUMBLE_MS + 200)
        self._check(self._game.progress.base, match.after(action))

    def _commit(self, match: Match, button: int) -> None:
        """Presses the button that makes `match` final, until the board takes it."""
        progress = self._game.progress

        def saved() -> tuple[int, str]:
            return len(progress.journal), progress.stage

        before = saved()
        for _ in range(3):
            self._answer(match)
            self._choose_stalls(match)
            if saved() == before:
                self.fingers.press(button)
            if saved() != before:
                if button == OK:
                    self._check(progress.base, match)
                return
        raise Stuck(
            f"the press is refused; the board has {list(self._game.progress.record())[-4:]}"
        )

    def _check(self, read: Match, played: Match) -> None:
        if _state(read) != _state(played) or read.quiet != played.quiet:
            raise Misread(f"the board has {list(self._game.progress.record())[-5:]}")

    def _answer(self, match: Match) -> None:
        """Says OK where the piece in question did go this turn, and NEXT elsewhere."""
        tracker = self._game.tracker
        for tries in range(_PATIENCE):
            if tries == _PATIENCE // 2 and self._plain:
                # The stall that the board had picked was not theirs, and neither is its rival.
                for deed in self._done:
                    self._show_stall(deed, match)
            if tracker.withheld:
                self.fingers.wait(LONG_UP_MS)
            asked = tracker.asking
            if asked < 0:
                return
            self.fingers.wait(_READING_MS)
            base, cell = tracker.turn.base, tracker.offered_cell()
            is_right = cell == match.cells[asked] and any(
                asked in action.values[-1:] for deed in self._done for action in deed.actions
            )
            if tracker.question.is_about_a_pick():
                # Any stall will do for a mustang that has come home, if it is of that kind.
                home = [match.cells[deed.stall] for deed in self._done if deed.stall is not None]
                is_right = cell in home
            self._outcome.questions += is_right
            self._outcome.duel_questions += is_right and bool(
                base.cells[asked] & pawn_of(1 - base.turn)
            )
            if is_right:
                self.fingers.press(OK)
            else:
                self.fingers.press(NEXT)
        raise Stuck(f"no offer is right; the last was {field_name(tracker.asking)}")

    def _choose_stalls(self, match: Match) -> None:
        """Where the board has lit a stall of its own picking that the record does not have."""
        tracker = self._game.tracker
        for deed in self._done * 2:
            read = tracker.match.cells
            is_elsewhere = any(read[picked] != match.cells[picked] for picked in tracker.picked)
            if is_elsewhere and self._show_stall(deed, match):
                self._answer(match)

    def _show_stall(self, deed: Deed, match: Match) -> bool:
        """Rests the rider on its stall again, unless the board has its mustang there."""
        stall = deed.stall
        if stall is None or self._game.view.match.cells[stall] == match.cells[stall]:
            return False
        self.fingers.lift(deed.places[0])
        self._mover.show_stall(stall, deed.places[0], rests=True)
        return True

    def _play_turn(self, base: Match, actions: list[Choice]) -> Match:
        """Plays all that comes between two throws."""
        fingers, mover = self.fingers, self._mover
        deeds = deeds_of(base, actions, self._plain)
        self._done = []
        if base.phase == "move":
            self._dither(base)
        while len(self._done) < len(deeds):
            done = len(self._done)
            deed, step = deeds[done], 1
            if deed.before.phase == "move":
                self._blunder(deed.before)
            if deed.actions[0] == PASS:
                self._pass(deed)
            elif _can_play_both(deeds[done:]) and fingers.feels_like("two-at-once", 0.3):
                mover.play_both(deed, deeds[done + 1])
                step = 2
            elif not self._plain and fingers.feels_like("spares", 0.03):
                if not self._play_among_spares(deed, deeds[-1].after):
                    self._rebuild(deeds)
                    continue
            else:
                mover.play(deed, deed.is_move and self._hesitate(deed))
            self._done = deeds[: done + step]
            self._after_deed(deeds)
        return deeds[-1].after if deeds else base

    def _play_among_spares(self, deed: Deed, at_turns_end: Match) -> bool:
        """False if there were so many that the board took them for a mess."""
        fingers = self.fingers
        spares = self._mishaps.park_spares(at_turns_end)
        self._mover.play(deed)
        fingers.wait(1000)
        if not (self._game.view.wrong or self._game.tracker.held):
            raise Stuck("the spare mustangs are not flagged")
        for spare in spares:
            fingers.lift(spare)
        return len(spares) < SPARES or not self._game.view.wrong

    def _after_deed(self, deeds: list[Deed]) -> None:
        fingers, last = self.fingers, self._done[-1]
        match, is_pass = last.after, last.actions[0] == PASS
        if fingers.feels_like("knock", 0.1):
            self._knock(self._done)
            # A pawn knocked on to a legal field is a move, and that cancels a pass.
            if is_pass:
                self._pass(last)
        is_on_top = any(deed.is_on_top for deed in self._done)
        if fingers.feels_like("jog", 0.4 if is_on_top else 0.04):
            self._answer(match)
            # Sooner than this, a touch corrects the tap before it.
            fingers.wait(SECOND_THOUGHT_MS if last.is_on_top or self._done[0].is_on_top else 0)
            self._mishaps.jog(self._looks_like_a_tap)
            self._answer(match)
        if match.turn >= 0 and fingers.feels_like("sweep", 0.01):
            self._mishaps.sweep()
            self._rebuild(deeds)
        elif match.turn >= 0 and fingers.feels_like("tidy-off", 0.01):
            # A pass leaves no trace among the pieces, so it is played again.
            has_passed = any(deed.actions[0] == PASS for deed in self._done)
            if self._mishaps.cut_power(match, may_leave_all=not has_passed):
                self._rebuild(deeds)
            else:
                self._answer(match)
        elif self._random.random() < 0.5:
            self._answer(match)

    def _pass(self, deed: Deed) -> None:
        self._answer(deed.before)
        self._choose_stalls(deed.before)
        tracker = self._game.tracker
        # A double press may have passed already.
        if tracker.match.phase == "move" and len(tracker.match.dice) >= len(deed.before.dice):
            self.fingers.press(OK)
        self.fingers.pause()

    def _other_deed(self, match: Match, source: int | None = None) -> Deed | None:
        moves = [
            a for a in match.legal_actions() if isinstance(a, Move) and source in (None, a.source)
        ]
        if not moves:
            return None
        actions: list[Choice] = [self._random.choice(moves)]
        after = match.after(actions[0])
        while after.phase in ("stall", "post"):
            actions.append(self._random.choice(after.legal_actions()))
            after.push(actions[-1])
        return Deed(match, actions, self._plain)

    def _dither(self, match: Match) -> None:
        """Plays one or both dice some other way, and takes it all back."""
        if not self.fingers.feels_like("change-mind", 0.25):
            return
        tried: list[Deed] = []
        while len(tried) < self._random.randint(1, 2) and (deed := self._other_deed(match)):
            self._mover.play(deed)
            tried.append(deed)
            match = deed.after
        for deed in reversed(tried):
            self._mover.take_back(deed)

    def _hesitate(self, deed: Deed) -> bool:
        """May put the pawn somewhere else first. Says whether that leaves it in the hand."""
        fingers, match = self.fingers, deed.before
        if fingers.feels_like("change-mind", 0.15):
            other = self._other_deed(match, deed.source)
            if other and not other.places:
                self._mover.play(other)
                if not other.is_on_top:
                    fingers.lift(other.target)
                if other.after.between_rounds:
                    # A result that has been shown goes only when its piece is put back.
                    fingers.place(deed.source)
                    return False
                return True
        if fingers.feels_like("illegal", 0.1):
            stray = fingers.empty_field()
            assert stray is not None
            if self._plain and deed.stall is not None and stray in match.board.stalls[match.turn]:
                # That would be no slip: it is how a stall is chosen.
                return False
            fingers.lift(deed.source)
            fingers.place(stray)
            fingers.wait(self._random.choice((FAST_MS, 1200)))
            fingers.lift(stray)
            return True
        return False

    def _blunder(self, match: Match) -> None:
        """The other side presses, or moves, out of turn."""
        fingers = self.fingers
        # A double press of OK may pass, and then the other side is not early.
        has_passed = PASS in self._game.tracker.actions
        if not has_passed and fingers.feels_like("early-press", 0.2):
            fingers.press(1 - match.turn)
            fingers.pause()
        if fingers.feels_like("illegal", 0.05):
            pawn = self._random.choice(match.pawns[1 - match.turn])
            stray = fingers.empty_field()
            assert stray is not None
            # A loser that leaves its post again looks just like a retake that is played otherwise.
            is_loser = not self._game.progress.base.cells[pawn]
            if not (is_loser or self._looks_like_a_tap(pawn)):
                fingers.lift(pawn)
                fingers.place(stray)
                fingers.wait(1000)
                tracker = self._game.tracker
                # While a result is on show, no piece is wrong.
                is_flagged = {pawn, stray} & set(self._game.view.wrong) or tracker.held
                if not (is_flagged or is_target(tracker, pawn)):
                    raise Stuck(f"the wrong side's move from {field_name(pawn)} is not flagged")
                fingers.lift(stray)
                fingers.place(pawn)

    def _looks_like_a_tap(self, at: int) -> bool:
        """Whether a pawn that is out of the reeds' sight could have gone to this piece."""
        base = self._game.progress.base
        return any(
            move.target == at
            for source in base.pawns[base.turn]
            if source not in self.fingers.filled
            or any(
                source in deed.after.pawns[base.turn]
                and deed.is_move
                and source in (deed.target, *deed.places)
                for deed in self._done
            )
            for die in base.dice
            for move in moves_with(base, source, die)
        )

    def _knock(self, done: list[Deed]) -> None:
        fingers = self.fingers
        piece = self._random.choice(sorted(fingers.filled))
        stray = fingers.empty_field(near=piece)
        self._answer(done[-1].after)
        if self._plain and any(deed.stall is not None and piece in deed.places for deed in done):
            # A pawn that has just brought a mustang home chooses any stall that it is put on.
            stray = None
        if any(deed.is_on_top for deed in done) and self._looks_like_a_tap(piece):
            # Only its landing elsewhere tells this from a tap, and only after a real one.
            if stray is None or not self._mover.taps:
                return
        elif self._random.random() < 0.5:
            stray = None
        fingers.lift(piece)
        if stray is not None:
            fingers.place(stray)
        fingers.wait(self._random.choice((FAST_MS, 1500)))
        if stray is not None:
            fingers.lift(stray)
        fingers.place(piece)

    def _rebuild(self, deeds: list[Deed]) -> None:
        """Mends the board from the lights, and sees how many deeds still stand."""
        if not self._mishaps.mend(self._game):
            raise Stuck("the lights did not lead back to a position")
        game = self._game
        shown = _state(game.view.match)
        for done in range(len(deeds), 0, -1):
            if _state(deeds[done - 1].after) == shown:
                self._done = deeds[:done]
                return
        # It is the turn's start, or a field that a pawn only passed through: begin again.
        for deed in reversed(deeds_of(game.progress.base, list(game.tracker.actions), self._plain)):
            if deed.is_move:
                self._mover.take_back(deed)
            elif deed.places:
                self.fingers.lift(deed.places[0])
        self._done = []


def _state(match: Match) -> tuple[object, ...]:
    """All that the players can see of it, and what may be played next."""
    moved = match.moved if match.phase == "move" else None
    stands = (match.phase, match.round, match.turn, match.dice, match.cells, match.scores)
    return (*stands, moved, match.contested, match.waiting)


def _can_play_both(deeds: list[Deed]) -> bool:
    return (
        len(deeds) > 1
        and deeds[0].is_move
        and deeds[1].is_move
        and (deeds[1].target == HOME or deeds[1].target != deeds[0].target)
    )
