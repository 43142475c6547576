"""Decides what the screen says: one thought at a time, in four lines."""

from wildwest.game.game import Game
from wildwest.game.situation import (
    ASKING,
    ASKING_MAGNETS,
    MATCH_OVER,
    MENDING,
    OTHER_DIE,
    PUTTING_BACK,
    ROUND_OVER,
    SETTING_UP,
    STARTING,
    TO_DUEL,
    TO_MOVE,
    TO_POST,
    TO_ROLL,
    TO_START,
    TUMBLING,
)
from wildwest.languages import Catalogue, catalogue
from wildwest.rules.actions import Action, Move, Post
from wildwest.rules.fields import FOAL, HOME, MUSTANG, PAWN, SIDES, field_name, side_of
from wildwest.rules.refusals import why_no_move
from wildwest.tracking.buttons import BUTTONS
from wildwest.ui.screen.complaints import complaint
from wildwest.ui.screen.font import PAWNS, big_score, dice_signs
from wildwest.ui.screen.menu import menu_text
from wildwest.ui.screen.pages import wrap
from wildwest.ui.screen.results import result


def captions(game: Game, tip: str = "") -> list[str]:
    """`tip` is the key of words to say in place of the guide's."""
    words, situation = catalogue(game.settings.get("language")), game.view.situation
    menu = game.controls.menu or (game.controls.start_page if situation == STARTING else None)
    if menu:
        text = menu_text(menu, words)
    else:
        tip = tip or (game.progress.guide.tip and "tip_" + game.progress.guide.tip)
        # How a move is made depends on the pieces, and on whose hands make it.
        way = "_done" if game.settings.chores_are_done else "_tap"
        if (
            tip
            and (way == "_done" or not game.tracker.occupancy.plain)
            and words.get(tip + way, "")
        ):
            tip += way
        text = _prompt(game, situation, words, _chores_left(game, words) or (tip and words[tip]))
    if game.progress.notes.needs_sheet and not (
        game.controls.menu or game.settings.chores_are_done
    ):
        sheet = words["menu_is_" + (game.progress.base.board.name or "own")]
        text = words["notice_lay_sheet"].format(sheet) + "||" + text
    if game.controls.refusal:
        text = words["refusal_" + game.controls.refusal] + "||" + text
    if game.progress.notice:
        stuck = ", ".join(words[BUTTONS[button]] for button in sorted(game.buttons.stuck))
        notice = words["notice_" + game.progress.notice].format(
            line=game.settings.bad_line, buttons=stuck, record=game.progress.archive.last_to_go
        )
        text = notice + "||" + text
    return wrap(text)


def move_words(action: Action, words: Catalogue) -> str:
    if not isinstance(action, Move):
        return words["pass_it"]
    target = words["home"] if action.target == HOME else field_name(action.target)
    return field_name(action.source) + " → " + target


def _side(side: int, words: Catalogue) -> str:
    return PAWNS[side] + " " + words[SIDES[side]]


def _chore(game: Game, words: Catalogue, key: str) -> str:
    return words[key + "_done" if game.settings.chores_are_done else key]


def _chores_left(game: Game, words: Catalogue) -> str:
    """What is still to be done with mustangs that no reed feels."""
    tracker = game.tracker
    if tracker.in_hand or game.settings.chores_are_done:
        return ""
    if tracker.picked and isinstance(tracker.actions[-1], Post):
        return words["picked"].format(field_name(tracker.picked[-1]))
    return (
        words["herd_back"]
        if tracker.occupancy.to_herd and game.progress.stage == "play" and not game.progress.lesson
        else ""
    )


def _prompt(game: Game, situation: str, words: Catalogue, tip: str) -> str:
    tracker, progress, match = game.tracker, game.progress, game.view.shown
    if situation == TO_MOVE:
        return _move(game, words, tip)
    if situation == TUMBLING:
        return words["draw_guns" if progress.dice.duel else "rolling"]
    if situation in (TO_ROLL, TO_START):
        return _roll(game, situation, words, tip)
    if situation == ASKING:
        return _question(game, words)
    if situation == ASKING_MAGNETS:
        return words["notice_magnets"]
    if situation == MENDING:
        return complaint(game, words)
    if situation in (ROUND_OVER, MATCH_OVER):
        return result(game, words, tip)
    if situation == SETTING_UP:
        if tracker.occupancy.stale:
            return words["lift_herd"]
        return words["set_up"] + "|" + words["tip_setup"]
    if situation == PUTTING_BACK:
        return words["put_back"]
    if situation == OTHER_DIE:
        _, thrower = progress.dice.awaited
        return (
            _side(thrower, words) + "|" + words["your_die" if progress.dice.duel else "second_die"]
        )
    shows_duel = progress.dice.shows_duel(bool(tracker.actions))
    if situation == TO_DUEL:
        if shows_duel:
            return words["tie"].format("^" + dice_signs(progress.dice.duel))
        return words["fight"] + "|" + (tip or "^♙:♟")
    if situation == TO_POST:
        loser = side_of(match.waiting)
        text = (
            _chore(game, words, "to_post") if game.computer.plays_alone(loser) else words["to_post"]
        )
        text = text.format(PAWNS[loser])
        if not shows_duel:
            return text
        winner = words["duel_won"].format(words[SIDES[1 - loser]])
        return f"{winner}|^{dice_signs(progress.dice.duel)}|{text}"
    return tip or words["to_stall"]


def _roll(game: Game, situation: str, words: Catalogue, tip: str) -> str:
    match, side = game.view.match, game.view.match.turn
    if situation == TO_START:
        return words["anyone"] + "|" + words["tip_goal"]
    if game.computer.plays_alone(side):
        head, foot = _chore(game, words, "roll_for").format(PAWNS[side]), ""
    else:
        head = words["roll_first" if match.options.teams else "roll"].format(_side(side, words))
        foot = "|" + words["round"].format(match.round, match.rounds)
        if match.goal:
            foot = "|" + words["goal"].format(match.goal)
    pages = []
    if not match.at_large and not (match.guarded(0) and match.guarded(1)):
        pages.append(head + "|" + words["come_home"].format(PAWNS[match.guarded(0)]))
    if game.progress.dice.just_rolled and not game.tracker.actions:
        first = head if foot else _chore(game, words, "roll_next").format(PAWNS[side])
        second = words["no_move"].format(PAWNS[1 - side], dice_signs(match.rolled))
        rules = why_no_move(match, match.pawns[1 - side], match.rolled)
        pages += [f"{first}|{second}|{words['held_' + rule]}" for rule in rules]
    return "||".join(pages) or head + "|" + (tip or big_score(*match.scores) + foot)


def _question(game: Game, words: Catalogue) -> str:
    tracker = game.tracker
    cell = tracker.offered_cell()
    what = "foal" if cell & FOAL else "adult" if cell & MUSTANG else "pawn"
    if cell & PAWN and tracker.turn.base.cells[tracker.asking] & MUSTANG:
        what = "pawn"
    return words["here"].format(words["a_" + what], field_name(tracker.asking))


def _move(game: Game, words: Catalogue, tip: str) -> str:
    """The dice are big, unless the words need their room."""
    match, computer = game.view.match, game.computer
    head, dice = _side(match.turn, words), dice_signs(match.dice)
    if match.options.teams and not computer.plays_alone(match.turn):
        head = words["player"].format(PAWNS[match.turn], 3 - len(match.dice))
        dice = dice_signs(match.dice[:1])
    text = _advice(game, words, tip)
    return f"{head}|^{dice}|{text}" if len(wrap(text)) == 1 else f"{head} {dice}|{text}"


def _advice(game: Game, words: Catalogue, tip: str) -> str:
    tracker, match, computer = game.tracker, game.view.match, game.computer
    if computer.work:
        return words["thinking"]
    action = game.view.computer_move or computer.hinted
    if action:
        move = move_words(action, words)
        if computer.hint:
            _, why = computer.hint
            return words["hint"].format(move, words["why_" + why])
        return _chore(game, words, "move_for").format(move)
    source = tracker.in_hand[-1] if tracker.in_hand else -1
    marks = [computer.marks.get(move) for move in tracker.movers.get(source, ())]
    for risk in ("river", "camp"):
        if risk in marks:
            return words["risk_" + risk]
    if not (match.at_large or match.guarded(match.turn)):
        return words["come_home"].format(PAWNS[match.turn])
    if tip or tracker.in_hand:
        is_riding = source >= 0 and tracker.occupancy.plain and match.cells[source] & MUSTANG
        is_chore = is_riding and not game.settings.chores_are_done
        notes = [words["why_" + mark] for mark in marks if mark and mark != "chased"][:1]
        notes = [words["risk_chased"]] if "chased" in marks else notes
        return tip or "|".join(notes + [words["take_along" if is_chore else "put_down"]])
    text = words["move_or_pass" if game.controls.may_pass() else "move"]
    is_second = match.options.teams and len(match.dice) == 1
    if is_second and game.progress.dice.just_rolled and not tracker.actions:
        return words["dropped"].format(dice_signs(match.rolled[:1])) + "|" + text
    return text
