"""What to say when the pieces do not fit: the cause, and what to do next."""

from wildwest.game.announcer import left_behind
from wildwest.game.game import Game
from wildwest.game.situation import OTHER_DIE
from wildwest.languages import Catalogue
from wildwest.rules.fields import HOME, PAWN, field_name, rank_of, side_of
from wildwest.rules.match import Match
from wildwest.rules.moves import moves_with, reach_of
from wildwest.rules.refusals import why_no_move, why_not
from wildwest.ui.screen.font import PAWNS, piece_sign
from wildwest.ui.screen.pages import LINES, wrap


def complaint(game: Game, words: Catalogue) -> str:
    """Only when several fields are wrong does it ask to mend them."""
    tracker, match = game.tracker, game.view.match
    if tracker.rebuilding:
        if game.progress.stage != "setup":
            return words["put_back"]
        return words["lift_herd" if tracker.occupancy.stale else "set_up_first"]
    if left_behind(tracker):
        return words["take_along"]
    wrong, filled = game.view.wrong, tracker.occupancy.filled
    gone = [field for field in wrong if not filled[field]]
    strays = [field for field in wrong if filled[field]]
    if len(gone) > 1 and not strays and all(field in tracker.in_hand for field in gone):
        return words["put_both_down"]
    if len(gone) > 1 or len(strays) > 1:
        return words["slip_mend"]
    if not gone:
        return words["slip_stray"].format(field_name(strays[0]))
    source = gone[0]
    if not strays and source in tracker.in_hand:
        return words["put_down"]
    if not strays and source == game.view.duel_field:
        winner = words["stand_winner"].format(piece_sign(match.cells[source]), field_name(source))
        if match.phase != "post":
            return winner
        return winner + "|" + words["to_post"].format(PAWNS[side_of(match.waiting)])
    cause = _cause(game, words, source, strays[0] if strays else source)
    remedy = words["slip_put_back"].format(piece_sign(match.cells[source]), field_name(source))
    if not cause:
        return remedy
    return cause + ("|" if len(wrap(cause + "|" + remedy)) <= LINES else "||") + remedy


def _cause(game: Game, words: Catalogue, source: int, target: int) -> str:
    """Why the piece from `source` may not go to `target`; those are one if it is still up."""
    match = game.view.match
    cell = match.cells[source]
    if not cell & PAWN:
        return words["slip_no_rider"] if target != source else ""
    if game.computer.decides(match):
        return words["slip_not_shown"]
    if match.phase != "roll" and match.phase != "move":
        return words["refusal_" + game.view.awaited]
    if match.phase == "roll":
        if side_of(cell) == match.turn or not match.rolled or game.view.awaited == OTHER_DIE:
            return words["slip_roll_first"].format(PAWNS[match.turn])
        if game.progress.dice.just_rolled and not game.tracker.actions:
            return words["held_" + why_no_move(match, [source], match.rolled)[0]]
        return words["slip_turn_over"].format(PAWNS[match.turn])
    return _broken_rule(match, words, source, target)


def _broken_rule(match: Match, words: Catalogue, source: int, target: int) -> str:
    rule = why_not(match, source, target)
    if rule in ("not_yours", "moved"):
        return words["rule_" + rule]
    aim = HOME if rank_of(target, match.turn) == 0 and target != source else target
    if match.options.teams and len(match.dice) == 2:
        first_die, second_die = match.dice
        if any(aim in (source, move.target) for move in moves_with(match, source, second_die)):
            return words["slip_team_order"].format(first_die)
    if target == source:
        return words["held_" + why_no_move(match, [source], match.dice_in_play())[0]]
    if rule == "own_camp":
        comes_home = any(move.target == HOME for move in match.moves_from(source))
        if comes_home or rank_of(source, match.turn) == 0:
            return words["slip_post"]
        rule = why_not(match, source, HOME)
    elif rule == "distance":
        dice = [die for die in match.dice_in_play() if reach_of(match, source, die)]
        return "|".join(words[f"slip_goes_{die}"] for die in dice)
    return words["rule_" + rule]
