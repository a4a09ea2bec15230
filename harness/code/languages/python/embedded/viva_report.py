"""The order and the report of a driver. code/languages/driver.hpp describes both."""
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

HOME = os.getcwd()
with open(".viva-order", encoding="utf-8") as order_file:
    limit, flags, subject, *details = order_file.read().split("\n")
os.remove(".viva-order")
descriptor = os.open(".viva-report", os.O_WRONLY | os.O_CREAT | os.O_APPEND)
ESCAPES = {code: "\\u%04x" % code for code in (*range(32), ord('"'), ord("\\"))}


def as_json(part: "Any") -> str:
    """Importing the module for this would take longer than most calls."""
    return '"' + part.translate(ESCAPES) + '"' if isinstance(part, str) else "[" + ",".join(map(as_json, part)) + "]"


def report(*event: "Any") -> None:
    os.write(descriptor, (as_json(event) + "\n").encode(errors="replace"))


def flush() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        try:
            getattr(stream, "flush")()
        except (OSError, ValueError, AttributeError):
            pass


def leave(status: int = 0) -> "NoReturn":
    """Waits for no thread and no exit handler that the main program has left behind."""
    flush()
    os._exit(status)


def crash(error: BaseException) -> "NoReturn":
    """Ends as Python does at an uncaught error, but without the driver's own calls."""
    if isinstance(error, SystemExit):
        leave()
    frames: "Any" = error.__traceback__
    while frames.tb_next and not is_handed_in(frames.tb_frame.f_code.co_filename):
        frames = frames.tb_next
    sys.stderr = sys.__stderr__
    sys.excepthook(type(error), error.with_traceback(frames), frames)
    leave(1)


def is_handed_in(file: str) -> bool:
    """True for a file of the student's or the lab's."""
    return file.startswith(HOME + "/") and not file.startswith(HOME + "/.")
