"""The error that the command line prints as one line."""


class UserError(Exception):
    """Its text names the cause and, where it can, what to do."""


def last_line(traceback: str) -> str:
    return traceback.strip().rpartition("\n")[2]
