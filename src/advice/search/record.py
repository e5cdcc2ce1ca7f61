# Runs in front of start.py, with N set. It watches a search that calls itself from a `for` loop, and
# writes what it saw to record.json. It decides nothing: see reading.rs.
#
# A *round* is one pass through that loop. Its square is the depth of the recursion and the value of
# the loop's variable. That is only a guess, until one of the program's own variables shows it too.
import ast
import atexit
import json
import sys

with open("Main.py", "rb") as program:
    TREE = ast.parse(program.read())


def within(node, *kinds):
    return [inner for inner in ast.walk(node) if isinstance(inner, kinds)]


def called_in(node):
    return {getattr(call.func, "id", None) or getattr(call.func, "attr", None) for call in within(node, ast.Call)}


def loops_around(names, node):
    """The loops in `node` that call one of `names` in their body. An `else` is not in it."""
    return [loop for loop in within(node, ast.For, ast.While) if any(called_in(part) & names for part in loop.body)]


def is_a_level(loop):
    """Whether it is the innermost loop around a call of a search, in a form that can be followed."""
    is_plain = isinstance(loop.target, ast.Name) and loop.body[0].lineno > loop.iter.end_lineno
    return is_plain and loops_around(SEARCHES, loop) == [loop]


def looks_at_no_queen(test):
    """As `row == n` does."""
    others = within(test, ast.Subscript, ast.In, ast.NotIn, ast.BitAnd)
    return isinstance(test, ast.Compare) and not others and called_in(test) <= {"len"}


def only_marks(node):
    """Whether an `if` only writes to arrays, and so refuses nothing."""
    return all(isinstance(part, ast.Assign) and within(part.targets[0], ast.Subscript) for part in node.body + node.orelse)


def lines_without_recursion(node):
    branches = [branch for branch in (node.body, node.orelse) if not any(called_in(part) & SEARCHES for part in branch)]
    return [line for branch in branches for part in branch for line in range(part.lineno, part.end_lineno + 1)]


SEARCHES = {
    function.name
    for function in within(TREE, ast.FunctionDef)
    if loops_around({function.name}, function) and not within(function, ast.Yield, ast.YieldFrom)
}
LEVELS = {loop.lineno: loop for loop in within(TREE, ast.For) if is_a_level(loop)}
IFS = within(TREE, ast.If)
TESTS = {node.lineno for node in IFS if not only_marks(node)}
DEPTH_TESTS = {node.lineno for node in IFS if looks_at_no_queen(node.test)}
# What is quoted with a test: all its lines, and how the functions that it calls come to their value.
CONDITIONS = {line for node in IFS for line in range(node.lineno, node.test.end_lineno + 1)}
STEERING = CONDITIONS | {node.lineno for node in within(TREE, ast.For, ast.While, ast.Return)} - set(LEVELS)
# What may be done with a full board: count it, or test it.
BASE_CASES = {line for node in IFS if node.lineno in DEPTH_TESTS for line in lines_without_recursion(node)}
JUDGING = TESTS - DEPTH_TESTS | {node.lineno for node in within(TREE, ast.Return) if within(node, ast.Compare, ast.Call)}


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


class Recorder:
    def __init__(self):
        self.loops, self.rounds = [], []
        self.open_rounds = []  # one for each row that has a queen
        self.open_loops = {}  # by frame
        self.at_calls = self.at_ends = None

    def event(self, frame, event, value):
        if frame.f_code.co_filename != "Main.py":
            return None
        is_the_search = frame.f_code.co_name in SEARCHES
        if event == "line":
            self.follow_the_loop(frame, frame.f_lineno)
        elif event == "return":
            self.follow_the_loop(frame, None)
        if not self.open_rounds:
            return self.event

        latest = self.open_rounds[-1]
        if event == "call" and is_the_search:
            self.at_calls.ask(frame, latest["board"])
            latest.update(recursed=True, lines_before_the_call=len(latest["lines"]))
        elif event == "line":
            latest["ran"].add((frame.f_lineno, is_the_search))
            line = frame.f_lineno
            if not latest["went_on"] and line in (CONDITIONS if is_the_search else STEERING):
                kinds = {"is_a_test": is_the_search and line in TESTS, "is_about_depth": line in DEPTH_TESTS}
                latest["lines"].append({"number": line, **kinds})
        elif event == "return" and not is_the_search and not latest["went_on"]:
            is_tested = frame.f_back.f_code.co_name in SEARCHES and frame.f_back.f_lineno in TESTS
            if is_tested and frame.f_code.co_name.isidentifier() and isinstance(value, (int, type(None))):
                latest["returned"] = [frame.f_code.co_name, repr(value)]
        return self.event

    def follow_the_loop(self, frame, line):
        """Opens and closes loops and rounds, as `frame` comes to `line`, or returns."""
        loop = self.open_loops.get(frame)
        if loop is None:
            if line in LEVELS:
                self.start_a_loop(frame, line)
            return
        node = LEVELS[loop["line"]]
        in_the_body = line is not None and node.iter.end_lineno < line <= node.body[-1].end_lineno
        in_the_head = line is not None and node.lineno <= line <= node.iter.end_lineno
        if in_the_body and loop["left_at"] is None:
            self.start_a_round(loop, frame.f_locals.get(node.target.id))
        elif not in_the_body and loop["left_at"] is not None:
            board = self.open_rounds.pop()["board"]
            if self.at_calls.left is None:
                self.at_ends.ask(frame, board)
        if in_the_body or in_the_head:
            loop["left_at"] = line if in_the_body else None
        else:
            del self.open_loops[frame]

    def start_a_loop(self, frame, line):
        if not self.loops:
            self.at_calls, self.at_ends = Witnesses(frame), Witnesses(frame)
        if self.open_rounds:
            self.open_rounds[-1]["went_on"] = True
        board = self.open_rounds[-1]["board"] if self.open_rounds else []
        self.open_loops[frame] = {"board": board, "line": line, "columns": [], "left_at": None}
        self.loops.append(self.open_loops[frame])

    def start_a_round(self, loop, col):
        col = col if type(col) is int else -1
        loop["columns"].append(col)
        new = {"board": loop["board"] + [col], "recursed": False, "went_on": False, "returned": None}
        self.open_rounds.append({**new, "lines": [], "lines_before_the_call": 0, "ran": set()})
        self.rounds.append(self.open_rounds[-1])

    def save(self):
        sys.settrace(None)
        usual = set().union(*(one["ran"] for one in self.rounds if len(one["board"]) != N))
        for one in self.rounds:
            special = one.pop("ran") - usual
            one["is_taken_as_full"] = any(line in BASE_CASES and is_the_search for line, is_the_search in special)
            is_tested = any(line in JUDGING or not is_the_search for line, is_the_search in special)
            one["is_tested_as_full"] = one["recursed"] and is_tested
        # A search that never calls itself can still have put each queen on its board.
        witnesses = self.at_ends if self.loops and self.at_calls.left is None else self.at_calls
        is_confirmed = bool(witnesses and witnesses.left)
        with open("record.json", "w") as file:
            file.write(json.dumps({"is_confirmed": is_confirmed, "loops": self.loops, "rounds": self.rounds}))


recorder = Recorder()
atexit.register(recorder.save)
sys.settrace(recorder.event)
