"""The self-test's stages: held, clear, walk, buttons, corner, sweep and report."""

from wildwest.languages import catalogue
from wildwest.mode import NEVER, Mode
from wildwest.modes.diagnosis import (
    TILE_COLUMNS,
    DiodeWatch,
    Finding,
    fitted_fields,
    misplacements,
    silences,
    stuck_reeds,
)
from wildwest.rules.fields import COLUMNS, FIELDS, field_name
from wildwest.storage.settings import Settings
from wildwest.tracking.buttons import BUTTONS, HOLD_MS, NEXT, OK
from wildwest.ui import styles
from wildwest.ui.lights import draw_face
from wildwest.ui.screen.pages import wrap
from wildwest.ui.styles import ROLL_STEP_MS
from wildwest.wiring.builds import FIRST_EVENING, STRIP
from wildwest.wiring.table import Wiring

# A button that is down for this long after power-on is stuck, and the players want their game.
_HELD_MS = 10_000
# A moving scene is drawn anew at each multiple of this.
_WALK_MS = ROLL_STEP_MS
# On the first evening each colour stays long enough to be judged through the paper.
_SLOW_WALK_MS = 32 * ROLL_STEP_MS
_FACE_MS = 400
_REST_MS = 400
# With a dead OK button there would be no other way past the buttons' stage.
_BUTTONS_MS = 20_000
# The walking light and its tail: red, green, blue.
_WALKERS = (styles.RED, styles.GREEN, styles.BLUE)
_MOST_NAMED = 6
_MOST_TILES = COLUMNS // TILE_COLUMNS
# The first evening has no dice, so the four LEDs from a5 on stand for the buttons.
_FIRST_BUTTON_ROW = 4
_LINES_OF_ONE_DECODER = 8


class SelfTest(Mode):
    """`is_held` if a button that is still down called for it at power-on."""

    def __init__(
        self, settings: Settings, wiring: Wiring, closed: bytearray, is_held: bool, now: int
    ) -> None:
        super().__init__(settings, now)
        self._wiring, self._closed = wiring, closed
        self._is_breadboard = wiring.build == FIRST_EVENING
        self._tiles = 0 if self._is_breadboard else _MOST_TILES
        self._fitted = fitted_fields(self._tiles)
        self._down_at: dict[int, int] = {}
        # Switches that have been closed ever since the walk began, and those that have closed.
        self._stuck: set[int] = set()
        self._answered: set[int] = set()
        self._corners: list[int] = []
        self._resting = self._doubted = -1
        self._misread: list[tuple[int, int]] = []
        self._diodes = DiodeWatch()
        self._findings: list[Finding] = []
        self._begin("held" if is_held and not self._is_breadboard else "clear", now)

    def is_listing(self) -> bool:
        return self._stage in ("clear", "report")

    def sense(self, switch: int, closed: int, now: int) -> None:
        self.changed = True
        if switch in self._stuck:
            # It was only a piece left on, or a finger.
            self._stuck.remove(switch)
            self._answered.add(switch)
        if switch < FIELDS:
            self._sense_field(switch, closed, now)
        elif closed:
            self._down_at[switch] = now
        elif switch in self._down_at:
            self.sound = "click"
            self._press(switch - FIELDS, now - self._down_at.pop(switch) >= HOLD_MS, now)
        elif self._stage == "held":
            self._begin("clear", now)

    def tick(self, now: int) -> None:
        self.due = NEVER
        self.changed = True
        if self._stage == "held":
            self.leaving_for = "game"
        elif self._stage == "walk":
            self._begin("buttons", now)
        elif self._stage == "buttons":
            self._begin("corner", now)
        elif self._stage == "corner" and self._resting >= 0:
            self._read_corner(self._resting, now)

    def _begin(self, stage: str, now: int) -> None:
        self._stage, self._since, self.due = stage, now, NEVER
        self.moving = stage == "walk"
        if stage == "held":
            self.due = now + _HELD_MS
        elif stage == "walk":
            self.sound = "winner"
            self.due = now + max(self._walk_ms() * (len(self._fitted) + 3), 6 * _FACE_MS)
            self._stuck = {switch for switch, closed in enumerate(self._closed) if closed}
        elif stage == "buttons":
            self.due = now + _BUTTONS_MS
        elif stage == "corner":
            # A closed reed cannot answer, so the next one up its column stands in.
            free = [field for field in self._fitted if not self._closed[field]]
            for column in range(0, COLUMNS, TILE_COLUMNS):
                self._corners += [field for field in free if field % COLUMNS == column][:1]
            if not self._corners:
                self._begin("sweep", now)
        elif stage == "report":
            self._findings = self._diagnose()
            self.sound = "lost" if self._findings else "deliver"

    def _walk_ms(self) -> int:
        return _WALK_MS if self._tiles else _SLOW_WALK_MS

    def _unpressed(self) -> list[int]:
        tried = self._answered | self._stuck
        return [button for button in range(len(BUTTONS)) if FIELDS + button not in tried]

    def _diagnose(self) -> list[Finding]:
        findings = stuck_reeds({switch for switch in self._stuck if switch < FIELDS})
        shorted = [where[0] // COLUMNS for name, where in findings if name == "shorted_row"]
        stuck_buttons = [
            button
            for button, row in enumerate(self._wiring.BUTTON_ROWS)
            if FIELDS + button in self._stuck and row not in shorted
        ]
        findings += [("stuck_button", stuck_buttons), ("button", self._unpressed())]
        findings += misplacements(self._misread, self._wiring.build != STRIP and self._tiles > 0)
        findings += [("diode", sorted(self._diodes.shorted))]
        findings += silences(self._fitted, self._answered | self._stuck)
        return [finding for finding in findings if finding[1]]

    def _read_corner(self, read: int, now: int) -> None:
        """A hand may go astray, above all when a dead reed says nothing: only twice is a fault."""
        asked = self._corners[0]
        self.sound = "step" if read == asked else "wrong"
        if read not in (asked, self._doubted):
            self._doubted = read
            return
        if read != asked:
            self._misread.append((asked, read))
        self._next_corner(now)

    def _next_corner(self, now: int) -> None:
        self._corners.pop(0)
        self._resting = self._doubted = -1
        if not self._corners:
            self._begin("sweep", now)

    def _sense_field(self, field: int, closed: int, now: int) -> None:
        line = self._wiring.COLUMN_LINES[field % COLUMNS]
        if self._is_breadboard and not self._wiring.own and line >= _LINES_OF_ONE_DECODER:
            # The Pico has moved on to a whole board.
            self.leaving_for = "identify"
        if self._stage in ("corner", "sweep"):
            self._diodes.sense(field, closed, now)
            if closed and field not in self._answered:
                self._answered.add(field)
                self.sound = "click"
        if self._stage == "corner" and (closed or field == self._resting):
            self._resting = field if closed else -1
            self.due = now + _REST_MS

    def _press(self, button: int, is_held: bool, now: int) -> None:
        stage = self._stage
        if stage == "held":
            self.leaving_for = "game"
            return
        if stage not in ("clear", "walk"):
            self._answered.add(FIELDS + button)
        if stage == "buttons":
            if not self._unpressed() or is_held:
                self._begin("corner", now)
        elif button != NEXT and (button == OK or is_held):
            if stage == "report":
                is_other = any(name == "other_build" for name, _ in self._findings)
                self.leaving_for = "identify" if is_other else "game"
            else:
                after = {"clear": "walk", "walk": "buttons", "corner": "sweep", "sweep": "report"}
                self._begin(after[stage], now)
        elif button != NEXT:
            return
        elif stage == "clear" and not self._is_breadboard:
            self._tiles = (self._tiles + 1) % (_MOST_TILES + 1)
            self._fitted = fitted_fields(self._tiles)
        elif stage == "corner":
            self._next_corner(now)
        elif stage == "report":
            self._findings = self._findings[1:] + self._findings[:1]

    def scene(self, now: int) -> dict[int, int]:
        stage, fitted = self._stage, self._fitted
        die = styles.DIE[0][styles.READY]
        scene: dict[int, int] = {}
        if stage == "walk":
            steps = (now // _WALK_MS - self._since // _WALK_MS - 1) * _WALK_MS // self._walk_ms()
            for behind, style in enumerate(_WALKERS):
                if 0 <= steps - behind < len(fitted):
                    scene[fitted[steps - behind]] = style
            for which in (0, 1):
                draw_face(scene, which, (now - self._since) // _FACE_MS % 6 + 1, die + 6 * which)
        elif stage == "report":
            finding, where = self._findings[0] if self._findings else ("", fitted)
            if "button" in finding:
                scene = self._button_lights(where, styles.STRAY)
                draw_face(scene, 0, where[0] + 1, styles.STRAY)
            else:
                scene = dict.fromkeys(where, styles.STRAY if finding else styles.GOOD)
        elif stage == "buttons":
            scene = self._button_lights(self._unpressed(), styles.CURSOR)
            draw_face(scene, 0, len(self._unpressed()), die)
        elif stage == "corner":
            scene[self._corners[0]] = styles.CURSOR
        else:
            for field in fitted:
                scene[field] = styles.GOOD if field in self._answered else styles.MARK
                if self._closed[field]:
                    scene[field] = styles.CURSOR if stage == "sweep" else styles.STRAY
            if stage != "sweep":
                draw_face(scene, 0, self._tiles, die)
        return scene

    def _button_lights(self, buttons: list[int], style: int) -> dict[int, int]:
        return {(_FIRST_BUTTON_ROW + b) * COLUMNS: style for b in buttons if not self._tiles}

    def captions(self) -> list[str]:
        stage = self._stage
        if stage == "report":
            return wrap(self._report())
        if stage == "clear":
            details = [self._extent()]
        elif stage == "buttons":
            details = [self._names("button", self._unpressed())]
        elif stage == "corner" and self._doubted >= 0:
            stage, details = "again", [field_name(self._doubted), field_name(self._corners[0])]
        elif stage == "corner":
            details = [field_name(self._corners[0])]
        else:
            tried = self._answered | self._stuck
            details = [str(sum(field not in tried for field in self._fitted))]
        return wrap(self._word(stage).format(*details))

    def _extent(self) -> str:
        if not self._tiles:
            return self._word("test_board")
        if self._wiring.build == STRIP:
            return self._word("columns").format(field_name(self._fitted[-1])[0])
        return self._word("tiles").format(self._tiles)

    def _report(self) -> str:
        if not self._findings:
            return self._word("fine") + self._word("keys")
        finding, where = self._findings[0]
        if finding == "other_build":
            return self._word(finding)
        if finding in ("swapped", "mirrored", "miswired"):
            names = [field_name(field) for field in where]
        else:
            names = [self._names(finding, where)]
        return self._word(finding).format(*names) + self._word("keys")

    def _names(self, finding: str, where: list[int]) -> str:
        if "button" in finding:
            words = catalogue(self.settings.get("language"))
            return ", ".join(words[BUTTONS[button]] for button in where)
        if finding in ("row", "shorted_row", "column"):
            name = field_name(where[0])
            return name[0] if finding == "column" else name[1:]
        if finding == "untried":
            return str(len(where))
        names = " ".join(field_name(field) for field in where[:_MOST_NAMED])
        return names + " ..." if len(where) > _MOST_NAMED else names

    def _word(self, key: str) -> str:
        return catalogue(self.settings.get("language"))["test_" + key]
