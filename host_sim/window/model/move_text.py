"""A record's actions, in the players' words."""

from host_sim.analysis.review.story import Moment
from host_sim.window.words import say
from wildwest.rules.actions import Action, Duel, Extend, Move, Position, Post, Roll, Round, Stall
from wildwest.rules.board import RIVER
from wildwest.rules.fields import HOME, MUSTANG, PAWN, SIDES, field_name
from wildwest.rules.match import Match


def step_words(action: Action, language: str) -> str:
    """A move or a pass, as shortly as it can be said."""
    if not isinstance(action, Move):
        return say("told_pass", language)
    source, target = action.values
    end = say("told_home", language) if target == HOME else field_name(target)
    return f"{field_name(source)}–{end}"


def points_words(points: float, language: str) -> str:
    """With no sign."""
    return f"{abs(points):.1f}".replace(".", say("decimal_mark", language))


def moment_words(moment: Moment, language: str) -> str:
    steps = [
        "\N{NO-BREAK SPACE}".join(step_words(step, language) for step in part)
        for part in (moment.played, moment.better)
    ]
    key = "review_costly" if moment.better else "review_good"
    return say(key, language, points_words(moment.points, language), moment.turn + 1, *steps)


def action_words(action: Action, before: Match, language: str) -> str:
    side = say(SIDES[before.turn], language)
    if isinstance(action, Round | Position):
        return say("told_round", language, before.round + 1, say(SIDES[action.starter], language))
    if isinstance(action, Roll):
        return say("told_roll", language, side, *action.dice)
    if isinstance(action, Duel):
        other = say(SIDES[1 - before.turn], language)
        return say("told_duel", language, side, action.dice[0], other, action.dice[1])
    if isinstance(action, Stall | Post):
        return say(f"told_{action.verb}", language, field_name(action.target))
    if isinstance(action, Extend):
        return say("told_extend", language)
    words = f"{side}: {step_words(action, language)}"
    if isinstance(action, Move) and action.target != HOME:
        met = before.cells[action.target]
        kind = "duel" if met & PAWN else "catch" if met & MUSTANG else ""
        if kind := kind or ("wade" if before.board.ground[action.target] == RIVER else ""):
            words += f" ({say(f'light_{kind}', language)})"
    return words
