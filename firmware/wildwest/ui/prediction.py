"""Has the scene for each likely touch ready, so that the lights need not wait for the tracker."""

from wildwest.mode import Scene
from wildwest.portable import Iterator, TypeAlias
from wildwest.rules.fields import FIELDS, HOME
from wildwest.ui.lights import Lights
from wildwest.ui.snapshot import Snapshot

# A switch, and whether it closes.
Touch: TypeAlias = "tuple[int, int]"


class Predictor:
    def __init__(self, lights: Lights) -> None:
        self._lights = lights
        self.follow(None)

    def follow(self, view: Snapshot | None) -> None:
        """Goes on from that snapshot, or with None predicts nothing until the next."""
        self._view = view
        # Each scene's lights and styles. As dicts, a lifted pawn's thirty would crowd the heap.
        self._ready: dict[Touch, tuple[bytes, bytes]] = {}
        self._to_prepare = _likely_touches(view) if view else iter(())
        # A touch whose scene is out, and whose snapshot is still to be made.
        self._shown: Touch | None = None

    def prepare(self) -> bool:
        """Works out one more scene ahead of time. False if there was none left."""
        for touch in self._to_prepare:
            if after := self._after(touch):
                scene = self._lights.scene(after, 0)
                self._ready[touch] = bytes(scene), bytes(scene.values())
            return True
        return False

    def scene_after(self, switch: int, closed: int) -> Scene | None:
        self.catch_up()
        touch = switch, closed
        if touch in self._ready:
            self._shown = touch
            return dict(zip(*self._ready[touch]))
        after = self._after(touch)
        # A lift may begin a tap or fetch a duel's loser, and then the landing tells more.
        if after or closed:
            self.follow(after)
        return self._lights.scene(after, 0) if after else None

    def catch_up(self) -> None:
        """Call it once the scene is on its way, and before the game learns of the touch."""
        if self._shown:
            self.follow(self._after(self._shown))

    def _after(self, touch: Touch) -> Snapshot | None:
        view, (switch, closed) = self._view, touch
        if not view:
            return None
        if switch >= FIELDS:
            return view.pressed(switch - FIELDS) if closed else None
        return view.landed(switch) if closed else view.lifted(switch)


def _likely_touches(view: Snapshot) -> Iterator[Touch]:
    match = view.match
    for side in view.throwers:
        yield FIELDS + side, 1
    for field in () if view.is_tumbling else match.free_places():
        yield field, 1
    for source in view.in_hand[-1:]:
        for move in view.movers.get(source, ()):
            for field in match.home_fields(source) if move.target == HOME else (move.target,):
                yield field, 1
        yield source, 1
    for source in () if view.in_hand else view.movers:
        yield source, 0
