"""What can be wrong with a line: it cannot be read, or it breaks a rule."""


class Refused(ValueError):
    """`line` is the line's number, once a reader of files knows it."""

    line = 0

    def at(self, line: int) -> "Refused":
        self.line = line
        return self


class Malformed(Refused):
    """The text is not in the format."""


class Illegal(Refused):
    """The text is clear, but the rules do not allow it."""
