"""The guided match: picks the rule to explain, the first time that it bears on a person's move."""

from wildwest.rules.board import POST, RIVER
from wildwest.rules.fields import MUSTANG
from wildwest.rules.match import Match
from wildwest.rules.moves import DUEL, LegalMove, all_in_camp

# A tip's place is its bit in `seen`, which is saved: only append. After the goal and the first
# pawn, they are in the order of urgency.
TIPS = (
    "setup", "round", "fight", "park", "camp", "goal", "teams", "stuck", "lost", "ride", "catch",
    "retake", "duel", "raid", "home", "move", "river", "pass", "open", "two", "quiet", "hint",
    "first",
)  # fmt: skip
# The whole game, for the menu: the keys of its words.
RULES = (
    "tip_goal", "tip_camp", "teach_catch_rule", "tip_two", "tip_pass", "tip_catch", "tip_ride",
    "tip_home", "tip_park", "tip_river", "tip_lost", "teach_duel_rule", "tip_fight",
    "teach_retake_rule", "teach_raid_rule", "rule_ride_out", "tip_round", "tip_quiet", "tip_teams",
)  # fmt: skip
_BY_KIND = ("move", "catch", "duel", "raid", "river", "home")
_BY_PHASE = {"setup": "round", "over": "round", "duel": "fight", "stall": "park", "roll": "goal"}
_QUIET_WARNING = 30


def _matters(match: Match, movers: dict[int, list[LegalMove]]) -> set[str]:
    cells, ground = match.cells, match.board.ground
    topics = {_BY_PHASE.get(match.phase, "")}
    if match.phase == "roll" and match.rolled:
        topics.add("quiet" if match.quiet >= _QUIET_WARNING else "hint")
        topics.add("" if match.guarded(match.turn) else "open")
    if not movers:
        return topics
    for field in match.pawns[match.turn]:
        if ground[field] == RIVER:
            topics.add("lost" if cells[field] & MUSTANG else "stuck")
        elif ground[field] == POST:
            is_open = match.options.open_start and all_in_camp(match, match.turn)
            topics.add("first" if is_open else "camp")
    topics.add("teams" if match.options.teams else "two" if len(match.dice) == 1 else "")
    if all(ground[source] in (POST, RIVER) for source in movers):
        topics.add("pass")
    for source in movers:
        if cells[source] & MUSTANG:
            topics.add("ride")
        for _, target, _, kind in movers[source]:
            if kind or (ground[source] != POST and not cells[source] & MUSTANG):
                topics.add("retake" if kind == DUEL and cells[target] & MUSTANG else _BY_KIND[kind])
    return topics


class Guide:
    def __init__(self, seen: int) -> None:
        self.seen = seen
        self.tip = ""

    def dismiss(self) -> None:
        self.tip = ""

    def restart(self) -> None:
        self.seen, self.tip = 0, ""

    def look(self, match: Match, movers: dict[int, list[LegalMove]], setting_up: bool) -> None:
        """Call it when the position has changed: the last tip has been acted on."""
        self.tip = ""
        if self.seen + 1 == 1 << len(TIPS):
            return
        topics = {"setup"} if setting_up else _matters(match, movers)
        for tip in ("goal", "first") + TIPS:
            bit = 1 << TIPS.index(tip) if tip in topics else 0
            if bit and not self.seen & bit:
                self.seen, self.tip = self.seen | bit, tip
                return
