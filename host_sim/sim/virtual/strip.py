"""The chain of WS2812B, decoded from the bytes on its data line."""

from host_sim.sim.virtual.circuit import Circuit
from wildwest.rules.fields import FIELDS

# The pips that are lit for 1 to 6, numbered down the left, the middle, down the right.
_FACES = ([3], [2, 4], [2, 3, 4], [0, 2, 4, 6], [0, 2, 3, 4, 6], [0, 1, 2, 4, 5, 6])
_NO_LIGHT = 255


class VirtualStrip:
    def __init__(self, circuit: Circuit) -> None:
        self.chain, self._order = circuit.chain, circuit.led_order
        self.frames = 0
        self.clear()

    def clear(self) -> None:
        self.data = bytearray(3 * len(self.chain))

    def receive(self, data: bytes | bytearray) -> None:
        """LEDs beyond a short frame keep their colour."""
        count = min(len(data), len(self.data))
        self.data[:count] = data[:count]
        self.frames += 1

    def show(self, colours: dict[int, bytes]) -> None:
        """The red, green and blue of each lit light, as a board on the link reports them."""
        order, dark = ["RGB".index(channel) for channel in self._order], bytes(3)
        self.receive(bytes(colours.get(light, dark)[at] for light in self.chain for at in order))

    def colours(self) -> dict[int, tuple[int, int, int]]:
        """Red, green and blue of each lit light: a field, or FIELDS + 7 * die + pip."""
        data = self.data
        lit = {}
        red_at, green_at, blue_at = (self._order.index(channel) for channel in "RGB")
        for place, light in enumerate(self.chain):
            at = 3 * place
            if (data[at] or data[at + 1] or data[at + 2]) and light != _NO_LIGHT:
                lit[light] = (data[at + red_at], data[at + green_at], data[at + blue_at])
        return lit

    def dice(self) -> list[int]:
        lit = self.colours()
        faces = [[pip for pip in range(7) if first + pip in lit] for first in (FIELDS, FIELDS + 7)]
        return [_FACES.index(face) + 1 if face in _FACES else 0 for face in faces]
