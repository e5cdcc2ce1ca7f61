# The last of three parts, which run in front of start.py with N set. It watches a search that calls
# itself from a `for` loop, and writes what it saw to record.json. It decides nothing: see reading.rs.
#
# A *round* is one pass through that loop. Its square is the depth of the recursion and the value of
# the loop's variable. That is only a guess, until one of the program's own variables shows it too.
import atexit
import json
import sys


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
