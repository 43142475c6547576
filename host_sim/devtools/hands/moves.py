"""The ways in which hands make one move, make two at once, and take one back."""

from dataclasses import dataclass
from functools import cached_property

from host_sim.devtools.hands.fingers import FAST_MS, Fingers
from host_sim.devtools.hands.records import nearest_stall
from wildwest.opponent.facts import distance
from wildwest.rules.actions import Choice, Move, Place, Stall
from wildwest.rules.fields import HOME, MUSTANG, PAWN
from wildwest.rules.match import Match

# How long a pair stands on its stall, when the pawn then slides on over other stalls.
_REST_MS = 300


@dataclass
class Deed:
    """A move with the stall and post that finish it; or a pass; or a duel's loser going back."""

    before: Match
    actions: list[Choice]
    # The mustangs hold no magnets.
    plain: bool = False

    @cached_property
    def after(self) -> Match:
        match = self.before.copy()
        for action in self.actions:
            match.push(action)
        return match

    @property
    def is_move(self) -> bool:
        return bool(isinstance(self.actions[0], Move))

    @property
    def source(self) -> int:
        return self.actions[0].values[0]

    @property
    def target(self) -> int:
        return self.actions[0].target

    @property
    def places(self) -> list[int]:
        """The stall and the post that it fills, as far as a reed feels them."""
        verbs = ("post",) if self.plain else ("stall", "post")
        return [at for action in self.actions if action.verb in verbs for at in action.values]

    @property
    def stall(self) -> int | None:
        return next((action.target for action in self.actions if isinstance(action, Stall)), None)

    @property
    def is_on_top(self) -> bool:
        felt = PAWN if self.plain else PAWN | MUSTANG
        return self.is_move and self.target != HOME and bool(self.before.cells[self.target] & felt)

    @property
    def is_ride(self) -> bool:
        return bool(self.before.cells[self.source] & MUSTANG)


def deeds_of(match: Match, actions: list[Choice], plain: bool = False) -> list[Deed]:
    groups: list[list[Choice]] = []
    for action in actions:
        if isinstance(action, Place) and groups:
            groups[-1].append(action)
        else:
            groups.append([action])
    deeds: list[Deed] = []
    for group in groups:
        deeds.append(Deed(deeds[-1].after if deeds else match, group, plain))
    return deeds


class Mover:
    def __init__(self, fingers: Fingers) -> None:
        self._fingers = fingers
        self.taps = "no-tap" not in fingers.habits

    def play(self, deed: Deed, is_up: bool = False) -> None:
        """`is_up` says that the pawn has been lifted already."""
        fingers = self._fingers
        if not deed.is_move:
            fingers.place(deed.places[0])
        elif deed.is_on_top:
            self._mount(deed, is_up)
        elif deed.plain and deed.stall is not None:
            self._deliver_plain(deed, deed.stall, is_up)
        elif deed.is_ride and not (is_up or deed.plain) and fingers.feels_like("leave-mustang"):
            self._ride_without_mustang(deed)
        else:
            if not is_up:
                fingers.lift(deed.source)
            self._slide(deed)
            if deed.target == HOME:
                self._come_home(deed.places)
            else:
                fingers.place(deed.target)
                if deed.plain and deed.is_ride and fingers.feels_like("leave-mustang"):
                    # The mustang is fetched afterwards, and slipped under its rider.
                    fingers.lift(deed.target)
                    fingers.place(deed.target)

    def show_stall(self, stall: int, post: int, rests: bool = False) -> None:
        """With a plain pair in the hand: rests it on the stall, and takes the pawn on."""
        fingers = self._fingers
        fingers.place(stall)
        slides = fingers.feels_like("slide", 0.3)
        if slides or rests:
            fingers.wait(_REST_MS)
        fingers.lift(stall)
        for field in range(stall, post, 1 if post > stall else -1)[1:] if slides else ():
            if field not in fingers.filled:
                for _ in range(2):
                    fingers.flip(field)
                    fingers.wait(FAST_MS)
        fingers.place(post)

    def _deliver_plain(self, deed: Deed, stall: int, is_up: bool) -> None:
        fingers, (post,) = self._fingers, deed.places
        if not is_up:
            fingers.lift(deed.source)
        self._slide(deed)
        if stall == nearest_stall(deed.before, deed.source):
            fingers.place(post)
            return
        if fingers.feels_like("rest-pair"):
            fingers.place(post)
            fingers.wait(fingers.random.randint(FAST_MS, 2000))
            fingers.lift(post)
        self.show_stall(stall, post)

    def play_both(self, first: Deed, second: Deed) -> None:
        fingers = self._fingers
        sources = [first.source, second.source]
        fingers.random.shuffle(sources)
        fingers.flip(sources[0])
        if fingers.random.random() < 0.7:
            fingers.pause()
        fingers.lift(sources[1])
        deeds = [first, second]
        fingers.random.shuffle(deeds)
        for deed in deeds:
            self.play(deed, is_up=True)

    def take_back(self, deed: Deed) -> None:
        fingers = self._fingers
        for field in deed.places:
            fingers.lift(field)
        if deed.is_on_top:
            if self.taps and fingers.random.random() < 0.5:
                fingers.lift(deed.target)
                fingers.place(deed.target)
        elif deed.target != HOME:
            fingers.lift(deed.target)
        fingers.place(deed.source)

    def _mount(self, deed: Deed, is_up: bool) -> None:
        fingers = self._fingers
        target_first = self.taps and fingers.feels_like("target-first")
        if target_first:
            fingers.lift(deed.target)
        if not is_up:
            fingers.lift(deed.source)
        self._slide(deed)
        game = fingers.table.game
        if not self.taps and game and game.tracker.held:
            # It ended the round on its way, and only a move that is seen takes that back.
            fingers.place(deed.source)
            fingers.lift(deed.source)
        if self.taps:
            if not target_first:
                fingers.lift(deed.target)
            fingers.place(deed.target)
        for post in deed.places:
            fingers.place(post)

    def _ride_without_mustang(self, deed: Deed) -> None:
        fingers = self._fingers
        fingers.place(deed.places[-1] if deed.places else deed.target)
        fingers.wait(fingers.random.choice((FAST_MS, 1200)))
        fingers.lift(deed.source)
        if deed.places:
            fingers.place(deed.places[0])
        elif fingers.random.random() < 0.7:
            fingers.lift(deed.target)
            fingers.place(deed.target)

    def _come_home(self, places: list[int]) -> None:
        fingers = self._fingers
        order = places[:]
        if fingers.feels_like("rest-pair"):
            order.reverse()
        fingers.place(order[0])
        if len(order) == 2:
            if "rest-pair" in fingers.habits:
                fingers.wait(fingers.random.randint(FAST_MS, 2000))
            # To get the mustang out from under its pawn, both come off the post again.
            if order[0] == places[1] and fingers.random.random() < 0.7:
                fingers.lift(order[0])
                fingers.place(order[1])
                order.reverse()
            fingers.place(order[1])

    def _slide(self, deed: Deed) -> None:
        """Drags the piece over the fields on its way, and over other legal ones."""
        fingers = self._fingers
        if not fingers.feels_like("slide", 0.7):
            return
        legal = [move.target for move in deed.before.moves_from(deed.source) if move.target != HOME]
        detour = fingers.random.sample(legal, min(len(legal), fingers.random.randint(0, 2)))
        for field in detour + _between(deed.source, deed.target):
            if field not in fingers.filled:
                fingers.flip(field)
                rests = field in legal and fingers.random.random() < 0.5
                fingers.wait(fingers.random.randint(FAST_MS, 3000) if rests else FAST_MS)
                fingers.flip(field)
                fingers.wait(FAST_MS)


def _between(source: int, target: int) -> list[int]:
    if target == HOME:
        return []
    step = (target - source) // distance(source, target)
    return list(range(source + step, target, step))
