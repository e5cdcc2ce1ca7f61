# Runs Main.py as `python Main.py` would. Python was started with -S, which leaves out installed
# packages, but exit() and quit() too.
import site
import sys


def report(kind, error, trace):
    """Prints a traceback without this file's frame."""
    sys.__excepthook__(kind, error.with_traceback(trace.tb_next), trace.tb_next)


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
