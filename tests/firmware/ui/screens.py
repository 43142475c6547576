"""Every kind of screen, from the real game. Run as a module, it draws them: screens.py FOLDER.

That gives a sheet for each language, and the few that the docs show.
"""

import sys
from pathlib import Path

from tests.support.catalogues import ENGLISH
from tests.support.sitting import position, quick_game
from wildwest.game.dice import Chance
from wildwest.game.exercise import exercise_lines
from wildwest.game.guide import RULES, TIPS
from wildwest.game.menu import ITEMS, START_PAGE, TOP, route
from wildwest.languages import LANGUAGES, catalogue
from wildwest.modes.lessons import Lessons, Puzzles
from wildwest.modes.moment import BestMoment
from wildwest.modes.play import Play
from wildwest.rules.fields import FIELDS, parse_field
from wildwest.rules.record import read_record
from wildwest.storage.flash import RamFlash
from wildwest.storage.journal import Journal
from wildwest.tracking.buttons import BUTTONS, MENU
from wildwest.ui.screen.pages import wrap

OPEN = position("d1,f6,h7,k5", "d13,f13,h9,k8", "f6,k8,f7,g8", "i6")
TEAMS = position("d1,f1,j1,c5", rules="players 4")
LAST_RIDE = position("d1,f1,j1,h2", adults="h2")
WON = position("d1,f1,j1,h2", foals="h2", rules="goal 2") + "roll 3 3\nmove h2 home\nstall a1\n"
ALL_IN = position("c6,h8,k7,e7", adults="a1")
# A record, the dice to come, settings, and what is done. `-f6` lifts and `+f6` sets down.
STORIES = {
    "set-up": ("", "", "", "+d1"),
    "magnets?": ("", "", "", "+d1 +f1 +j1 +l1 +d13 +f13 +j13 +l13 cowboys"),
    "start": ("", "", "mustangs plain", "+d1 +f1 +j1 +l1 +d13 +f13 +j13 +l13"),
    "roll": (OPEN, "", "", ""),
    "quick roll": (position("d1,f1,j1,l1", rules="goal 3"), "", "", ""),
    "computer's roll": (OPEN, "", "cowboys even", ""),
    "no move": (position("d1,f1,j1,l1") + "roll 2 3", "", "", ""),
    "no move, computer": (position("d1,f1,j1,l1") + "roll 2 3", "", "indians even", ""),
    "move": (OPEN + "roll 3 2", "", "", ""),
    "may pass": (position("d1,f1,j1,l1") + "roll 6 1", "", "", ""),
    "in hand": (OPEN + "roll 3 2", "", "", "-h7"),
    "riding": (OPEN + "roll 2 2", "", "mustangs plain", "-f6"),
    "river": (OPEN + "roll 3 2", "", "help_cowboys warnings", "-f6"),
    "good": (OPEN + "roll 1 2", "", "help_cowboys warnings", "-h7"),
    "ladder": (WON + "post l1", "", "indians ladder\nplayer heart", ""),
    "hint": (OPEN + "roll 3 2", "", "", "next"),
    "computer's move": (OPEN + "roll 3 2", "", "cowboys normal", ""),
    "question": (OPEN + "roll 3 2", "", "", "-k5 indians"),
    "illegal": (OPEN + "roll 3 2", "", "", "-k5 +k9"),
    "knocked": (OPEN + "roll 3 2", "", "", "-g8 -d13"),
    "duel": (OPEN + "roll 3 2\nmove h7 h9", "", "", ""),
    "duel's die": (OPEN + "roll 3 2\nmove h7 h9", "21", "", "cowboys"),
    "tie": (OPEN + "roll 3 2\nmove h7 h9\nduel 2 2", "", "", ""),
    "duel lost": (OPEN + "roll 3 2\nmove h7 h9\nduel 2 5", "", "", ""),
    "stall": (LAST_RIDE + "roll 2 2\nmove h2 home", "", "", ""),
    "picked": (
        position("d1,f1,j1,h2", adults="h2,o7") + "roll 2 2",
        "",
        "mustangs plain",
        "-h2 +l1",
    ),
    "team roll": (TEAMS, "", "", ""),
    "team's die": (TEAMS, "21", "", "cowboys"),
    "team move": (TEAMS + "roll 2 1", "", "", ""),
    "team order": (TEAMS + "roll 2 1", "", "", "-c5 +c6"),
    "come home": (ALL_IN, "", "", ""),
    "round over": (LAST_RIDE + "roll 2 2", "", "", "-h2 +a1 +l1"),
    "40 turns": (position("d1,f1,j1,l1") + "roll 2 3\n" * 39, "23", "", "indians"),
    "next round": (position("d1,f1,h7,h2", adults="h2") + "roll 2 2", "", "", "-h2 +a1 +l1 ok"),
    "undone": (OPEN + "roll 3 2", "", "", "-k5 +n5 menu ok"),
    "goal": (WON, "", "", "+l1"),
    "win": (WON + "post l1", "", "", ""),
    "extra time": (WON + "post l1", "", "", "next"),
    "another sheet": ("", "", "map rapids", "+d1"),
    "roll first": (OPEN, "", "", "-h7"),
    "stray": (OPEN, "", "", "+a2"),
    "duel's winner": (OPEN + "roll 3 2\nmove h7 h9\nduel 5 2", "", "", "-h9"),
    "win, computer": (WON + "post l1", "", "indians even", ""),
}
LESSONS = (
    "+d1 +l13 ok cowboys -d1 +d7 ok",
    "+l1 +h7 ok cowboys -d7 -h7 +h7 ok",
    "ok cowboys -h7 +h3 ok -h3 +h7 ok cowboys -h7 +d3 ok",
    "ok cowboys -d3 +a1 +d1 ok",
    "-a1 -d1 +e5 +h5 ok cowboys -e5 -h5 +h5 cowboys indians +d13 -h5 +h5 ok",
    "-d13 +h9 ok cowboys -h5 -h9 +h9 cowboys indians +d13 ok",
    "-d13 -l13 +l12 +h13 ok cowboys -h9 -h13 +h13 ok",
)


class Table:
    def __init__(self, language, record="", dice="", settings="", kind=Play):
        files, closed = RamFlash(), bytearray(FIELDS + len(BUTTONS))
        files.write("tally.txt", [b"cowboys 12\nindians 10\nlost-to-even 10"])
        lines = f"language {language}\nguide off\nmustangs magnets\n{settings}"
        files.write("settings.txt", [lines.encode()])
        if record:
            Journal(files).save(record.replace("\n\n", "\n").strip().split("\n"), {})
            felt = 3 if "plain" in settings else 15
            closed[:FIELDS] = [bool(cell & felt) for cell in read_record(record.encode())[0].cells]
        self._thinks = kind is not Play or "warnings" in settings
        self.game, self._now = kind(files, Chance(bytes), closed, 0), 0
        self.game.progress.dice.put_back([int(die) for die in dice])
        self._rest()

    def do(self, words):
        for word in words.split():
            if word[0] in "+-":
                self.game.sense(parse_field(word[1:]), word[0] == "+", self._now)
            else:
                self.game._press(MENU if word == "menu" else BUTTONS.index(word), self._now)
            self._rest()
        return self.game.captions()

    def _rest(self):
        for _ in range(2):
            while self.game.work() or (self._thinks and self.game.think()):
                pass
            self._now += 620
            self.game.tick(self._now)
        while self.game.work():
            pass


def every_screen(language):
    screens = {
        name: Table(language, record, dice, settings).do(words)
        for name, (record, dice, settings, words) in STORIES.items()
    }
    table = Table(language, OPEN + "roll 3 2")
    for tip in TIPS:
        table.game.progress.guide.tip = tip
        screens["tip " + tip] = table.do("")
    for key in ENGLISH:
        if key.startswith("notice_") and key != "notice_lay_sheet":
            table.game.progress.notice = key.removeprefix("notice_")
            screens[key] = table.do("")
    for index, item in enumerate(START_PAGE):
        screens["start " + item] = Table(language).do("next " * index)
    for item in dict.fromkeys(TOP + ITEMS):
        table = Table(language, OPEN)
        screens["menu " + item] = table.do(" ".join(["menu"] + [BUTTONS[b] for b in route(item)]))
        menu = table.game.controls.menu
        for press in range(len(menu.setting()[1]) - 1):
            if item != "language":
                screens[f"{item} {press + 1}"] = table.do("ok")
        for depth in range({"new": 1, "faulty": 2, "how": len(RULES)}.get(item, 0)):
            screens[f"{item} deeper {depth}"] = table.do("ok")
    school, seen = Table(language, settings="mustangs magnets", kind=Lessons), []
    for word in ["", *" ".join(LESSONS).split()]:
        seen += [lines] if (lines := school.do(word)) not in seen else []
    assert school.game.view.lesson == len(LESSONS) and "★" in seen[-1][0]
    puzzles = Table(language, kind=Puzzles)
    for _ in exercise_lines("puzzles"):
        game, words = puzzles.game, catalogue(language)
        screens[f"puzzle {game.number}"] = puzzles.do("")
        for verdict in ("praise", "miss"):
            text = game._comment(words, verdict, words["lesson_again"])
            screens[f"puzzle {game.number} {verdict}"] = wrap(text)
        puzzles.do("next")
    moments = Table(language, quick_game(), kind=BestMoment)
    for place in range(3):
        screens[f"moment {place}"] = moments.do("next" if place else "")
    return screens | {f"lesson screen {number}": lines for number, lines in enumerate(seen)}


if __name__ == "__main__":
    from host_sim.devtools.screen_sheet import save_sheet

    for language in LANGUAGES:
        save_sheet(every_screen(language), str(Path(sys.argv[1], f"screens-{language}.png")), 12)
    few = {
        f"{name} ({language})": screens[name]
        for language, screens in ((code, every_screen(code)) for code in LANGUAGES)
        for name in ("start language", "roll", "move", "tip catch", "duel lost")
    }
    save_sheet(few, str(Path(sys.argv[1], "screens.png")), 5)
