"""The font's pictures of pieces and dice, for the screen's words."""

from wildwest.rules.fields import FOAL, MUSTANG, PAWN, side_of

PAWNS = ("♙", "♟")
# In the order of the settings' PLAYERS.
SIGNS = ("♙", "★", "♥", "◆", "▲", "☾")
_DICE = ("", "⚀", "⚁", "⚂", "⚃", "⚄", "⚅")


def piece_sign(cell: int) -> str:
    pawn = PAWNS[side_of(cell)] if cell & PAWN else ""
    return pawn + ("♞" if cell & FOAL else "♘" if cell & MUSTANG else "")


def dice_signs(dice: tuple[int, ...]) -> str:
    return " ".join(_DICE[die] for die in dice)


def big_score(cowboys: int, indians: int) -> str:
    return f"^♙{cowboys}:{indians}♟"
