# The first of three parts: which lines of Main.py are the search's loop, and which are its tests.
import ast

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
