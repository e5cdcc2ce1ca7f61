"""Runs Main.py, watches a search that calls itself from a `for` loop, and writes record.json.

It decides nothing: see reading.rs. The program is rewritten to report its loops and its tests, so
what is seen does not depend on the version of Python, nor on how the lines are broken.

A *round* is one pass through that loop. Its square is the depth of the recursion and the value of
the loop's variable. That is only a guess, until one of the program's own variables shows it too.
"""

import ast
import atexit
import json
import site
import sys
from contextlib import contextmanager

LOOPS = (ast.For, ast.While)
HARMLESS_CALLS = {"len", "append", "list", "tuple", "copy", "deepcopy", "print"}


# This part reads the program's text, without running it.


def within(nodes, *kinds):
    return [inner for node in nodes for inner in ast.walk(node) if isinstance(inner, kinds)]


def name_called(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", None)


def called_in(nodes):
    return {name_called(call) for call in within(nodes, ast.Call)}


def level_of(function):
    """The one innermost loop from which `function` calls itself. An `else` is not in a loop."""
    def around(nodes):
        return [loop for loop in within(nodes, *LOOPS) if function.name in called_in(loop.body)]

    loops = [loop for loop in around([function]) if not around(loop.body)]
    if len(loops) == 1 and isinstance(getattr(loops[0], "target", None), ast.Name):
        return None if within([function], ast.Yield, ast.YieldFrom) else loops[0]


def own_jumps(loop, *kinds):
    """The `break` or `continue` statements that belong to `loop`, and to no loop inside it."""
    inner = [jump for other in within(loop.body, *LOOPS) for jump in within(other.body, *kinds)]
    return [jump for jump in within(loop.body, *kinds) if jump not in inner]


def looks_at_no_queen(test):
    """As `row == n` does."""
    others = within([test], ast.Subscript, ast.In, ast.NotIn, ast.BitAnd)
    return isinstance(test, ast.Compare) and not others and called_in([test]) <= {"len"}


def as_list(branch):
    return branch if isinstance(branch, list) else [branch]


class Search:
    """A function that calls itself from a loop, and what each of its tests can do."""

    def __init__(self, tree, function):
        self.function, self.loop = function, level_of(function)
        self.helpers = {one.name: one for one in within([tree], ast.FunctionDef) if one is not function}
        self.tests = within([function], ast.If, ast.IfExp)
        self.exits = own_jumps(self.loop, ast.Break) + within(self.loop.body, ast.Return)
        self.ways_back = self.exits + own_jumps(self.loop, ast.Continue)
        for inner in within(self.loop.body, *LOOPS):
            if self.recurses(inner.orelse):
                self.ways_back += own_jumps(inner, ast.Break)

    def recurses(self, nodes):
        return self.function.name in called_in(nodes)

    def turns_back(self, node, outcome):
        """Whether a test in the loop that comes out so keeps the search from calling itself."""
        taken, other = (node.body, node.orelse) if outcome else (node.orelse, node.body)
        taken, other = as_list(taken), as_list(other)
        leaves = bool(taken) and taken[-1] in self.ways_back
        return not self.recurses(taken) and (leaves or self.recurses(other))

    def is_a_guard(self, node):
        """Whether it is in the loop, can turn the search back, and comes after a use of the square."""
        end = (node.test.end_lineno, node.test.end_col_offset)
        uses = [name for name in within(self.loop.body, ast.Name) if name.id == self.loop.target.id]
        has_the_square = any((name.lineno, name.col_offset) < end for name in uses)
        can_turn_back = self.turns_back(node, True) or self.turns_back(node, False)
        is_in_the_loop = node in within(self.loop.body, ast.If, ast.IfExp)
        return is_in_the_loop and has_the_square and can_turn_back and not looks_at_no_queen(node.test)

    def judges(self, node, outcome):
        """Whether what follows a test may look at the board again, as brute force does."""
        taken = as_list(node.body if outcome else node.orelse)
        return bool(within(taken, ast.If, ast.IfExp, ast.Compare, *LOOPS) or called_in(taken) - HARMLESS_CALLS)

    def helper_call(self, node):
        """The call, if the test is just that of one of the program's functions, or its opposite."""
        test = node.test.operand if isinstance(node.test, ast.UnaryOp) else node.test
        return test if isinstance(test, ast.Call) and name_called(test) in self.helpers else None

    def describe(self, node):
        """A test, with the lines to quote: its own, and those that steer the functions that it calls."""
        helpers = [self.helpers[name] for name in called_in([node.test]) & set(self.helpers)]
        heads = [(one, getattr(one, "test", None) or one.iter) for one in within(helpers, ast.If, *LOOPS)]
        spans = [(node, node.test)] + heads + [(one, one) for one in within(helpers, ast.Return)]
        return {
            "line": node.lineno,
            "quoted": sorted({line for start, end in spans for line in range(start.lineno, end.end_lineno + 1)}),
            "is_a_guard": self.is_a_guard(node),
            "turns_back": [self.turns_back(node, outcome) for outcome in (False, True)],
            "judges": [self.judges(node, outcome) for outcome in (False, True)],
        }


class Rewriter(ast.NodeTransformer):
    """Makes a search tell `__watch__` what it does."""

    def __init__(self, search):
        self.search = search

    @staticmethod
    def tell(event, *arguments):
        method = ast.Attribute(ast.Name("__watch__", ast.Load()), event, ast.Load())
        values = [one if isinstance(one, ast.AST) else ast.Constant(one) for one in arguments]
        return ast.Call(method, values, [])

    def during(self, body, event, *arguments):
        return ast.With([ast.withitem(self.tell(event, *arguments), None)], body)

    def visit(self, node):
        search = self.search
        call = search.helper_call(node) if node in search.tests else None
        self.generic_visit(node)
        if call:
            call.func = self.tell("helper", name_called(call), call.func)
        if node in search.tests:
            node.test = self.tell("test", search.tests.index(node), node.test)
        if node in search.exits:
            return [ast.Expr(self.tell("leave", node.lineno)), node]
        if node is search.loop:
            node.body = [self.during(node.body, "round", ast.Name(node.target.id, ast.Load()))]
            return self.during([node], "loop")
        if node is search.function:
            node.body.insert(0, ast.Expr(self.tell("enter")))
        return node


# This part checks that the program's own board or marks show the queens that were read.


def is_marked(now, blank, key):
    if not blank:  # a set, a dict or a list that grows
        return bool(now.get(key)) if isinstance(now, dict) else key in now
    return now[key] != blank[key]


def ways_to_show_a_queen(n):
    """Each tells whether a variable, which was `blank` at the start, `now` has a queen on a square.

    A board of squares shows too whether the levels of the search are its rows or its columns.
    """
    for at in (lambda row: row, lambda row: row + 1, lambda row: n - 1 - row, lambda row: n - row):
        for more in (-1, 0, 1):
            yield None, lambda now, blank, row, col, at=at, more=more: now[at(row)] == col + more
        yield None, lambda now, blank, row, col, at=at: sorted(now[row]) == sorted([at(row), col])
        yield "rows", lambda now, blank, row, col, at=at: now[at(row)][col] != blank[at(row)][col]
        yield "columns", lambda now, blank, row, col, at=at: now[col][at(row)] != blank[col][at(row)]
    yield None, lambda now, blank, row, col: row == n - 1 or now[row + 1][col] != blank[row + 1][col]
    for a, b in ((1, 1), (1, -1), (-1, 1)):  # a diagonal's number
        for more in (-1, 0, 1, n - 2, n - 1, n, n + 1):
            yield None, lambda now, blank, row, col, a=a, b=b, more=more: is_marked(now, blank, a * row + b * col + more)


def variables(frame):
    found = {**frame.f_globals, **frame.f_locals}
    found.update(getattr(found.get("self"), "__dict__", {}))
    return {name: value for name, value in found.items() if isinstance(value, (list, tuple, set, dict))}


class Witnesses:
    """The variables that have shown every queen so far, each with its way of showing them."""

    def __init__(self, n, frame):
        lists = {name: value for name, value in variables(frame).items() if type(value) is list}
        self.blanks = {name: [item[:] if type(item) is list else item for item in value] for name, value in lists.items()}
        self.n, self.left = n, None

    def ask(self, frame, board):
        now = variables(frame)
        if self.left is None:
            self.left = [(name, *way) for name in now for way in ways_to_show_a_queen(self.n)]
        self.left = [(name, levels, way) for name, levels, way in self.left if self.shows(now, name, way, board)]

    def shows(self, now, name, way, board):
        try:
            return all(way(now[name], self.blanks.get(name), row, col) for row, col in enumerate(board))
        except (LookupError, TypeError):
            return False


# This part records the search while the program runs.


class Recorder:
    def __init__(self, n, search):
        self.n, self.loops, self.rounds = n, [], []
        self.open_loops, self.open_rounds = [], []  # one of each for every queen
        self.at_calls = self.at_tests = self.returned = None
        self.text = {
            "line": search.loop.lineno,
            "variable": search.loop.target.id,
            "tests": [search.describe(node) for node in search.tests],
        }

    def enter(self):
        if self.open_rounds:
            self.at_calls.ask(sys._getframe(1), self.open_rounds[-1]["board"])
            self.open_rounds[-1]["calls"] += 1

    def loop(self):
        if not self.loops:
            self.at_calls, self.at_tests = Witnesses(self.n, sys._getframe(1)), Witnesses(self.n, sys._getframe(1))
        board = self.open_rounds[-1]["board"] if self.open_rounds else []
        if self.open_rounds:
            self.open_rounds[-1]["went_on"] = True
        self.loops.append({"board": board, "columns": [], "left_at": None})
        return self.opened(self.open_loops, self.loops[-1])

    def round(self, col):
        loop, col = self.open_loops[-1], col if type(col) is int else -1
        loop["columns"].append(col)
        self.rounds.append({"board": loop["board"] + [col], "calls": 0, "went_on": False, "outcomes": []})
        return self.opened(self.open_rounds, self.rounds[-1])

    @staticmethod
    @contextmanager
    def opened(stack, item):
        stack.append(item)
        try:
            yield
        finally:
            stack.pop()

    def leave(self, line):
        self.open_loops[-1]["left_at"] = line

    def helper(self, name, function):
        def call(*arguments, **keywords):
            value = function(*arguments, **keywords)
            self.returned = [name, repr(value)] if isinstance(value, (int, type(None))) else None
            return value

        return call

    def test(self, number, value):
        returned, self.returned, holds = self.returned, None, bool(value)
        if self.open_rounds and not self.open_rounds[-1]["went_on"]:
            latest = self.open_rounds[-1]
            latest["outcomes"].append({"test": number, "holds": holds, "returned": returned, "calls": latest["calls"]})
            if self.at_calls.left is None:
                self.at_tests.ask(sys._getframe(1), latest["board"])
        return holds

    def save(self):
        if not self.loops:
            return
        # A search that never calls itself can still have put each queen on its board.
        left = (self.at_tests.left or []) if self.at_calls.left is None else self.at_calls.left
        seen = {"is_confirmed": bool(left), "levels": sorted({levels for _, levels, _ in left if levels})}
        with open("record.json", "w") as file:
            file.write(json.dumps({**self.text, **seen, "loops": self.loops, "rounds": self.rounds}))


def main():
    with open("Main.py", "rb") as source:
        tree = ast.parse(source.read(), "Main.py")
    # With no search, or with several, there is nothing to record.
    (function,) = [one for one in within([tree], ast.FunctionDef) if level_of(one)]
    search = Search(tree, function)
    recorder = Recorder(int(sys.argv.pop()), search)
    Rewriter(search).visit(function)
    atexit.register(recorder.save)
    site.setquit()
    program = {"__name__": "__main__", "__watch__": recorder}
    exec(compile(ast.fix_missing_locations(tree), "Main.py", "exec"), program)


if __name__ == "__main__":
    main()
