# Runs Main.py as `python Main.py` would. Python was started with -S, which leaves out installed
# packages, but exit() and quit() too.
import os
import site
import sys


def report(kind, error, trace):
    """Prints a traceback without this file's frame."""
    sys.__excepthook__(kind, error.with_traceback(trace.tb_next), trace.tb_next)


def room():
    """How many more calls fit."""
    try:
        return 1 + room()
    except RecursionError:
        return 0


# This file's own levels of recursion are added to any limit. PyPy's limit is one of bytes, and a
# watcher would be switched off by the error.
if sys.implementation.name == "cpython" and not sys.gettrace():
    own_levels = room() - eval("room()")
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    set_limit(get_limit() + own_levels)
    sys.getrecursionlimit = lambda: get_limit() - own_levels
    sys.setrecursionlimit = lambda limit: set_limit(min(limit + own_levels, max(limit, 2**31 - 1)))

# A reference, a generator or a checker of the user's may import from these places too.
if "NQUEEN_IMPORTS" in os.environ:
    sys.path += os.environ["NQUEEN_IMPORTS"].splitlines()
    sys.dont_write_bytecode = True

site.setquit()
sys.excepthook = report
sys.argv[0] = "Main.py"
starter = sys.modules["__main__"]
main = sys.modules["__main__"] = type(sys)("__main__")
main.__file__ = "Main.py"
main.__builtins__ = __builtins__
with open("Main.py", "rb") as source:
    code = compile(source.read(), "Main.py", "exec")
exec(code, vars(main))
