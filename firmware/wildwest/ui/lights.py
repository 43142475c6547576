"""Draws a snapshot, true or predicted, as a scene: a style for each light that is lit."""

from wildwest.game import dice
from wildwest.mode import Scene
from wildwest.opponent.advice import RISKS
from wildwest.portable import micropython, ptr8
from wildwest.rules.board import RIVER, Board
from wildwest.rules.fields import COLUMNS, FIELDS, HOME, MUSTANG, NOWHERE, side_of
from wildwest.rules.match import Match
from wildwest.rules.moves import CATCH, DUEL, PLAIN, RAID, RETURN, WADE
from wildwest.ui import styles
from wildwest.ui.effects import waves_of
from wildwest.ui.snapshot import Snapshot

# A die's pips are numbered down the left, the middle, down the right.
_FACES = (b"", b"\3", b"\2\4", b"\2\3\4", b"\0\2\4\6", b"\0\2\3\4\6", b"\0\1\2\4\5\6")
_RIM = b"\0\4\5\6\2\1"
_PIPS = 7
_FANFARE_KINDS = {
    "step": PLAIN, "catch": CATCH, "duel": DUEL, "retake": DUEL, "raid": RAID, "river": WADE,
    "lost": WADE, "home": RETURN, "deliver": RETURN,
}  # fmt: skip


class Lights:
    """The backdrop and the waves are drawn once for each position, since a lift is urgent."""

    def __init__(self) -> None:
        self._drawn: tuple[object, ...] = ()
        self._backdrop: Scene = {}
        self._waves: tuple[object, Scene] = (None, {})
        self._river: tuple[Board | None, Scene] = (None, {})

    def scene(self, view: Snapshot, now: int) -> Scene:
        match, game = view.match, view.game
        shows_map = game.progress.notes.needs_sheet or bool(game.controls.start_page)
        shows_river = shows_map or game.settings.get("river") == "lit"
        key = (match, view.dice, view.throwers, view.shows_score, view.fanfare, shows_river)
        if key != self._drawn:
            self._drawn = key
            self._backdrop = self._riverbed(match.board).copy() if shows_river else {}
            _draw_pieces(self._backdrop, view)
            _draw_dice(self._backdrop, view)
        scene = self._backdrop.copy()
        asked, kind = view.asking
        # Waves must never hide a choice.
        if (
            view.is_orderly and not view.in_hand and asked == NOWHERE
        ) or game.progress.stage == "over":
            self._draw_waves(scene, view)
        for die, (_, side, state) in enumerate(view.dice if view.is_tumbling else ()):
            if state == dice.TUMBLING:
                pip = _RIM[(now // styles.ROLL_STEP_MS + 3 * die) % len(_RIM)]
                scene[FIELDS + _PIPS * die + pip] = styles.DIE[side][styles.ROLLING]
        if not view.is_tumbling:
            _draw_last_move(scene, view)
            _draw_choices(scene, view)
            _draw_wrong(scene, view)
        if asked != NOWHERE:
            scene[asked] = styles.TARGET[kind][styles.IN_QUESTION]
        return scene

    def _riverbed(self, board: Board) -> Scene:
        if board is not self._river[0]:
            fields = [field for field in range(FIELDS) if board.ground[field] == RIVER]
            self._river = board, dict.fromkeys(fields, styles.RIVERBED)
        return self._river[1]

    def _draw_waves(self, scene: Scene, view: Snapshot) -> None:
        progress = view.game.progress
        key = (view.match, view.is_tumbling, view.fanfare, progress.dice.lands_at, progress.stage)
        if key != self._waves[0]:
            self._waves = key, waves_of(view)
        for field, style in self._waves[1].items():
            if scene.get(field, styles.RIVERBED) == styles.RIVERBED:
                scene[field] = style


def draw_face(scene: Scene, die: int, face: int, style: int) -> None:
    for pip in _FACES[face]:
        scene[FIELDS + _PIPS * die + pip] = style


def draw_beckoning(scene: Scene, die: int, side: int) -> None:
    """All of a die's pips, which is no face: that side's button is to be pressed."""
    for pip in range(_PIPS):
        scene[FIELDS + _PIPS * die + pip] = styles.DIE[side][styles.IN_PLAY]


@micropython.viper
def _draw_resting(scene, cells: ptr8, resting: ptr8):  # type: ignore[no-untyped-def]
    for field in range(int(FIELDS)):
        if cells[field]:
            scene[field] = resting[cells[field]]


def _draw_pieces(scene: Scene, view: Snapshot) -> None:
    match = view.match
    cells, board = match.cells, match.board
    _draw_resting(scene, cells, styles.RESTING)
    for side in (0, 1):
        is_due = side in view.throwers
        for field in match.pawns[side]:
            if board.ground[field] == RIVER:
                scene[field] = styles.IN_RIVER[cells[field]]
            elif is_due:
                scene[field] = styles.DUE[cells[field]]
        if not match.guarded(side):
            for field in board.posts[side]:
                scene[field] = styles.OPEN_CAMP
    if match.contested != NOWHERE:
        scene[match.contested] = styles.target(DUEL)
    if view.shows_score:
        _draw_score(scene, match, view.game.progress.stage == "over")


def _draw_score(scene: Scene, match: Match, is_final: bool) -> None:
    """A light a point, in rows from the middle towards the side's own camp."""
    for side in (0, 1):
        style = styles.POINT[side]
        if is_final and match.winner() != 1 - side:
            style = styles.WINNER[side]
            for field in match.board.posts[side]:
                scene[field] = style
        for point in range(min(match.scores[side], 5 * COLUMNS)):
            rows = 1 + point // COLUMNS
            scene[(6 + rows if side else 6 - rows) * COLUMNS + point % COLUMNS] = style


def _draw_dice(scene: Scene, view: Snapshot) -> None:
    match = view.match
    has_choice = match.phase == "move" and len(match.dice_in_play()) == 2
    for die, (face, side, state) in enumerate(view.dice):
        if match.phase == "post" and view.shows_duel:
            look = styles.SPENT if side == side_of(match.waiting) else styles.IN_PLAY
        elif state == dice.READY:
            look = (styles.FIRST, styles.SECOND)[die] if has_choice else styles.READY
        else:
            look = styles.IN_PLAY if state == dice.IN_PLAY else styles.SPENT
        draw_face(scene, die, face, styles.DIE[side][look])


def _draw_last_move(scene: Scene, view: Snapshot) -> None:
    event, where, _ = view.fanfare
    if event in _FANFARE_KINDS and not view.in_hand:
        scene[where] = styles.target(_FANFARE_KINDS[event])
    for field in view.unfelt:
        cell = view.match.cells[field]
        if cell & MUSTANG or not cell:
            scene[field] = styles.WANTED[cell] if cell else styles.TAKE_AWAY


def _draw_choices(scene: Scene, view: Snapshot) -> None:
    match, advice = view.match, view.advice
    if match.phase in ("stall", "post"):
        posts = match.free(match.board.posts[match.turn]) if match.phase == "stall" else []
        for field in match.free_places() + posts:
            scene[field] = styles.target(RETURN)
    if not (view.movers or advice):
        return
    if view.help == "none":
        if view.candidate != NOWHERE:
            scene[view.candidate] = styles.target(CATCH)
    elif view.in_hand:
        _draw_targets(scene, view)
    elif not advice:
        for source in view.movers:
            scene[source] = styles.MOVER[match.cells[source]]
    if advice:
        scene[advice.source] = styles.MOVER[match.cells[advice.source]]
        for field in _landings(match, advice.source, advice.target):
            scene[field] = styles.ADVISED
    for source in view.in_hand if view.game.tracker.occupancy.plain else ():
        if match.cells[source] & MUSTANG:
            scene[source] = styles.WANTED[match.cells[source] & MUSTANG]


def _draw_targets(scene: Scene, view: Snapshot) -> None:
    """Of the pawn that went up last. Each pulses with its die."""
    match, source = view.match, view.in_hand[-1]
    scene[source] = styles.MOVER[match.cells[source]]
    has_choice = len(match.dice_in_play()) == 2
    for move in view.movers.get(source, ()):
        mark = view.marks.get(move)
        looks = styles.GOOD_TARGET if mark and mark not in RISKS else styles.TARGET
        look = looks[styles.RISKY if mark in RISKS else move.kind]
        die = move.die != match.dice[0] if has_choice else styles.EITHER_DIE
        for field in _landings(match, source, move.target):
            scene[field] = look[die]


def _landings(match: Match, source: int, target: int) -> list[int]:
    return match.home_fields(source) if target == HOME else [target]


def _draw_wrong(scene: Scene, view: Snapshot) -> None:
    for field in view.wanted:
        scene[field] = styles.WANTED[view.match.cells[field]]
    for field in view.to_clear:
        scene[field] = styles.TAKE_AWAY
    for field in view.strays:
        scene[field] = styles.STRAY
