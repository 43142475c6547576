"""What to say at the end of a round or a match, and about the wins so far."""

from wildwest.game.game import Game
from wildwest.game.progress import Progress
from wildwest.game.situation import ROUND_OVER
from wildwest.languages import Catalogue
from wildwest.rules.fields import SIDES
from wildwest.rules.match import QUIET_LIMIT_WHEN_SAFE, Match
from wildwest.storage.settings import PLAYERS
from wildwest.storage.tally import TOP_RUNG
from wildwest.ui.screen.font import SIGNS, big_score


def result(game: Game, words: Catalogue, tip: str) -> str:
    match = game.view.match
    if game.progress.awaited == ROUND_OVER:
        return _round_result(match, words, tip)
    if game.controls.asks_extra_time:
        return words["notice_extra_time"]
    pages = [_verdict(match, words) + "|" + big_score(*match.scores)]
    wins = game.tally.wins
    levels = [level for level in map(game.settings.level, (0, 1)) if level]
    if levels == ["ladder"]:
        pages.append(rung_page(game.progress, words))
    elif wins.get("cowboys", 0) + wins.get("indians", 0) > 1:
        pages.append(tally_page(wins, words, levels[0] if len(levels) == 1 else ""))
    text = "||".join(page + "|" + words["end_new"] for page in pages)
    return f"{text}||{words['end_moment']}|{words['end_keys']}"


def rung_line(progress: Progress, words: Catalogue) -> str:
    sign = SIGNS[PLAYERS.index(progress.settings.get("player"))]
    return words["end_rung"].format(sign, progress.tally.rung, TOP_RUNG)


def rung_page(progress: Progress, words: Catalogue) -> str:
    """The chosen player's rung, and their wins and losses against the computer."""
    tally = progress.tally
    return f"{rung_line(progress, words)}|^{tally.of('won')}:{tally.of('lost')}"


def tally_page(wins: dict[str, int], words: Catalogue, level: str = "") -> str:
    """People's wins and losses against a level, or with none each side's wins."""
    if not level:
        return words["end_tally"] + "|" + big_score(wins.get("cowboys", 0), wins.get("indians", 0))
    won, lost = wins.get("beat-" + level, 0), wins.get("lost-to-" + level, 0)
    return words["end_against"].format(words["end_" + level]) + f"|^{won}:{lost}"


def _verdict(match: Match, words: Catalogue) -> str:
    winner = match.winner()
    return words["end_draw"] if winner < 0 else words["end_wins"].format(words[SIDES[winner]])


def _round_result(match: Match, words: Catalogue, tip: str) -> str:
    title = _verdict(match, words) if match.phase == "over" else words["end_round"]
    keys = words["end_go_on"]
    page = f"{title}|{big_score(*match.scores)}|{keys}"
    if match.goal_reached:
        return page
    if match.at_large:
        return f"{title}|{words['end_quiet']}|{keys}||{page}"
    if match.quiet >= QUIET_LIMIT_WHEN_SAFE and not (match.guarded(0) and match.guarded(1)):
        return f"{title}|{words['end_nobody_home']}|{keys}||{page}"
    return f"{page}||{tip}|{keys}" if tip else page
