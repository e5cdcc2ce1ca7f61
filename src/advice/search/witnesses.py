# The second of three parts: whether the program's own board or marks show the queens that were read.


def is_marked(now, blank, key):
    if not blank:  # a set, a dict or a list that grows
        return bool(now.get(key)) if isinstance(now, dict) else key in now
    return now[key] != blank[key]


def ways_to_show_a_queen():
    """Each tells whether a variable, which was `blank` at the start, `now` has a queen on a square."""
    for row_of in (lambda row: row, lambda row: row + 1, lambda row: N - 1 - row, lambda row: N - row):
        for more in (-1, 0, 1):
            yield lambda now, blank, row, col, at=row_of, more=more: now[at(row)] == col + more
        yield lambda now, blank, row, col, at=row_of: sorted(now[row]) == sorted([at(row), col])
        yield lambda now, blank, row, col, at=row_of: now[at(row)][col] != blank[at(row)][col]
        yield lambda now, blank, row, col, at=row_of: now[col][at(row)] != blank[col][at(row)]
    yield lambda now, blank, row, col: row == N - 1 or now[row + 1][col] != blank[row + 1][col]
    for a, b in ((1, 1), (1, -1), (-1, 1)):  # a diagonal's number
        for more in (-1, 0, 1, N - 2, N - 1, N, N + 1):
            yield lambda now, blank, row, col, a=a, b=b, more=more: is_marked(now, blank, a * row + b * col + more)


def variables(frame):
    found = {**frame.f_globals, **frame.f_locals}
    found.update(getattr(found.get("self"), "__dict__", {}))
    return {name: value for name, value in found.items() if isinstance(value, (list, tuple, set, dict))}


class Witnesses:
    """The variables that have shown every queen so far, each with its way of showing them."""

    def __init__(self, frame):
        lists = {name: value for name, value in variables(frame).items() if type(value) is list}
        self.blanks = {name: [item[:] if type(item) is list else item for item in value] for name, value in lists.items()}
        self.left = None

    def ask(self, frame, board):
        now = variables(frame)
        if self.left is None:
            self.left = [(name, way) for name in now for way in ways_to_show_a_queen()]
        self.left = [(name, way) for name, way in self.left if self.shows(now, name, way, board)]

    def shows(self, now, name, way, board):
        try:
            return all(way(now[name], self.blanks.get(name), row, col) for row, col in enumerate(board))
        except (LookupError, TypeError):
            return False
