# Loads and calls a student's functions, and turns whatever happens into JSON.

import io
import json
import re
import sys
from time import ticks_add, ticks_diff, ticks_ms

sys.path.append("/")
import mathematics

sys.modules["math"] = mathematics

FILE = "student-code.py"
functions = {}
deadline = turns = 0
is_heard = False


# Not an Exception, so that a student's `except Exception` lets it by.
class EndlessLoop(BaseException):
    pass


def tick():
    global turns
    turns = (turns + 1) & 63
    if not turns and ticks_diff(ticks_ms(), deadline) > 0:
        raise EndlessLoop
    return True


# Output is slow, so none is made that would be thrown away.
def print_if_heard(*values, **options):
    if is_heard:
        print(*values, **options)


def failure(error):
    if isinstance(error, MemoryError):
        return {"kind": "memory"}
    trace = io.StringIO()
    sys.print_exception(error, trace)
    _, in_file, rest = trace.getvalue().rpartition(FILE + '", line ')
    line = int(re.match(r"\d+", rest).group(0)) if in_file else None
    if isinstance(error, EndlessLoop):
        return {"kind": "time", "line": line}
    return {"kind": "error", "message": (type(error).__name__ + ": " + str(error))[:300], "line": line}


def item(value):
    kind = type(value)
    if (kind is float or kind is int) and -1e300 < value < 1e300 or value is None:
        return value
    return int(value) if kind is bool else repr(value)[:60]


def load(name, code):
    names = {"__name__": "__main__", "_tick": tick, "print": print_if_heard}
    try:
        exec(compile(code, FILE, "exec"), names)
    except BaseException as error:
        return failure(error)
    functions[name] = names.get(name)
    return None if callable(functions[name]) else {"kind": "missing"}


def call(name, grid, inputs):
    run, results = functions[name], []
    for numbers in inputs:
        try:
            value = run(grid, *numbers) if grid else run(*numbers)
            is_several = isinstance(value, (tuple, list))
            results.append([item(part) for part in value[:8]] if is_several else item(value))
        except BaseException as error:
            results.append(failure(error))
            if results[-1]["kind"] != "error":
                break
    return results


def answer(work, request, patience, is_listening):
    global deadline, is_heard
    deadline, is_heard = ticks_add(ticks_ms(), patience), is_listening
    return json.dumps(work(*json.loads(request)))
