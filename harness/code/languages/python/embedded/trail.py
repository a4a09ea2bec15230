"""Writes the marks of a trail, which code/languages/traces.hpp describes."""
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

HOME = os.getcwd() + "/"
MOST_TIMES = 500
counts: "dict[str, int]" = {}
changed_by: "dict[str, set[str]]" = {}
watched: "dict[Any, bool]" = {}
is_silent = False


def mark(sign: str, place: str) -> None:
    os.write(1, ("\x1e" + sign + place + "\x1f").encode(errors="replace"))


def reach(sign: str, place: str, spot: int = 0) -> None:
    global is_silent
    before = counts.get(place, 0)
    counts[place] = before + (sign == ">")
    if before <= MOST_TIMES or not is_silent:
        mark("+" if counts[place] > MOST_TIMES else sign, "%s\t%d" % (place, spot))
    is_silent = counts[place] > MOST_TIMES


def is_watched(code: "Any") -> bool:
    """A comprehension or a lambda counts as part of the line that it is in."""
    if code not in watched:
        file = os.path.abspath(code.co_filename)
        watched[code] = (file.startswith(HOME) and file.endswith(".py") and not file.startswith(HOME + ".")
                         and (code.co_name == "<module>" or not code.co_name.startswith("<")))
    return watched[code]


def place_of(frame: "Any") -> str:
    while frame and not is_watched(frame.f_code):
        frame = frame.f_back
    return "%s:%d" % (frame.f_code.co_filename, frame.f_lineno or 0) if frame else ":0"


def is_plain(value: "Any", depth: int = 0) -> bool:
    """Showing any other value would take long, or run code of the student's."""
    kind = type(value)
    if kind in (list, tuple, set, dict):
        return depth < 2 and len(value) <= 20 and all(
            is_plain(each, depth + 1) for each in ([*value, *value.values()] if kind is dict else value))
    return value is None or kind in (bool, float) or (kind is int and abs(value) < 1e30) or (
        kind is str and len(value) <= 200)


def values_in(frame: "Any") -> "dict[str, str]":
    names = {name: frame.f_globals[name] for name in frame.f_code.co_names if name in frame.f_globals}
    names.update(frame.f_locals)
    owner: "Any" = type(names.get("self"))
    if "self" in names and owner.__getattribute__ is object.__getattribute__:
        names.update(("self." + name, value) for name, value in getattr(names["self"], "__dict__", {}).items())
    return {name: repr(value) for name, value in names.items() if not name.startswith("__") and is_plain(value)}


def enter(frame: "Any", *event: object) -> "Any":
    if not is_watched(frame.f_code):
        return None
    place = ""
    known: "dict[str, str]" = {}

    def step(frame: "Any", event: str, argument: object) -> "Any":
        nonlocal place, known
        last, place = place, place_of(frame)
        is_told = 0 < counts.get(last, 0) <= MOST_TIMES
        if is_told or counts.get(place, 0) < MOST_TIMES:
            before, known = known, values_in(frame)
            # A line may set a variable to the value that it has already.
            names = changed_by.setdefault(last, set())
            names.update(name for name in known if before.get(name) != known[name])
            changed = ["\t%s = %s" % each for each in known.items() if each[0] in names]
            if is_told and changed:
                mark("=", last + "".join(changed))
        if event == "line":
            reach(">", place, frame.f_lasti)
        elif event == "return":
            reach("<", place_of(frame.f_back))
        return step

    return step


sys.settrace(enter)
