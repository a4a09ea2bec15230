"""What the drivers for unittest and pytest share."""
import ast
import builtins
import inspect
import os
import traceback
import unittest
from types import SimpleNamespace

import viva_loader
from viva_report import HOME, details, is_handed_in, leave, report, subject

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

settled = set(details)
tokens = [subject[at:at + 6] for at in range(0, len(subject), 6)]
# What the running test has tried to use, and the student did not write.
missed: "list[str]" = []
# The owners of assertions, and calls of those that must fail.
guarded: "list[Any]" = [unittest.TestCase]
MUST_FAIL = [
    ("assertEqual", 1, 2), ("assertEqual", "a", "b"), ("assertEqual", [1], [2]), ("assertEqual", {1: 1}, {1: 2}),
    ("assertNotEqual", 1, 1), ("assertTrue", False), ("assertFalse", True), ("assertIs", 1, None),
    ("assertIsNone", 1), ("assertIsNotNone", None), ("assertIn", 1, []), ("assertNotIn", 1, [1]),
    ("assertIsInstance", 1, str), ("assertAlmostEqual", 1.0, 2.0), ("assertGreater", 1, 2), ("assertLess", 2, 1),
    ("assertCountEqual", [1], [2]), ("assertRaises", ValueError, int), ("fail",),
]


def vouch(*event: str) -> None:
    report(*event, tokens.pop(0))


class MustFail(unittest.TestCase):
    def runTest(self) -> None:
        for name, *values in MUST_FAIL:
            with self.subTest(name):
                getattr(self, str(name))(*values)


class Result(unittest.TestResult):
    def _exc_info_to_string(self, info: "Any", test: object) -> str:
        return "" if isinstance(getattr(test, "test_case", None), MustFail) else fault_in_words(info[1])


def assertions_hold() -> bool:
    result = Result()
    MustFail().run(result)
    return len(result.failures) == len(MUST_FAIL)


def fault_in_words(error: BaseException) -> str:
    frames = [each for each in traceback.extract_tb(error.__traceback__) if is_handed_in(each.filename)]
    places = [f"{os.path.relpath(each.filename, HOME)}:{each.lineno}: {each.line}\n"
              for each in frames[:1] + frames[1:][-1:]]
    return "".join(places + traceback.format_exception_only(type(error), error))


def give_up(cause: str, event: str = "fault") -> None:
    report(event, cause)
    leave()


class Missing:
    """Stands for what the tests import and the student did not write, so that only the tests that use it fail."""

    def __init__(self, cause: str) -> None:
        self.cause = cause

    def __call__(self, *values: object, **named: object) -> "Any":
        # While the lab's file is read, as for a list of parameters, no test is to blame yet.
        if viva_loader.users:
            return self
        missed.append(self.cause)
        raise NameError(self.cause)

    def __getattr__(self, name: str) -> "Any":
        # A framework looks at all that a module holds.
        if name.startswith(("_", "pytest")):
            raise AttributeError(name)
        return self()

    def __bool__(self) -> bool:
        return self() is None

    __eq__ = __ne__ = __call__
    __hash__ = object.__hash__


def lenient_import(name: str, globals: "Any" = None, locals: "Any" = None, fromlist: "Any" = (), level: int = 0,
                   usual: "Any" = builtins.__import__) -> "Any":
    module = usual(name, globals, locals, fromlist, level)
    importer = (globals or {}).get("__file__") or ""
    path = getattr(module, "__file__", None)
    if path in viva_loader.own_files and is_handed_in(importer) and importer not in viva_loader.own_files:
        absent = {each: Missing(f"{os.path.basename(str(path))} has nothing named {each!r}")
                  for each in set(fromlist or ()) - {"*"} - set(dir(module))}
        if absent:
            return SimpleNamespace(**vars(module), **absent)
    return module


class GuardingLoader(viva_loader.StatementLoader):
    """Puts back the assertions that a module of the student's has replaced."""

    def exec_module(self, module: "Any") -> None:
        before = [(owner, dict(vars(owner))) for owner in guarded]
        super().exec_module(module)
        for owner, members in before:
            for name, member in members.items():
                if vars(owner).get(name) is not member:
                    setattr(owner, name, member)


def admit(file: str, files: "list[str]", folders: "list[str]") -> "Any":
    """Gives the code of the tests."""
    with open(file, "rb") as source:
        viva_loader.users.append(ast.parse(source.read(), file))
    viva_loader.Finder.loader = GuardingLoader
    viva_loader.admit(files, folders)
    setattr(builtins, "__import__", lenient_import)
    setattr(unittest, "main", lambda *values, **named: None)
    return viva_loader.users[0]


def is_the_students(function: "Any") -> bool:
    """Their own tests earn nothing, even where the lab's file has imported them."""
    return getattr(getattr(function, "__code__", None), "co_filename", "") in viva_loader.own_files


def conclude(name: str, function: "Any", faults: "list[str]", was_skipped: bool, code: "Any") -> bool:
    """Reports what came of a test, unless it has passed. Gives whether it has."""
    function = inspect.unwrap(function)
    # `callable(area)` or `PI is not None` would hold for what stands in.
    names = function.__code__.co_names if hasattr(function, "__code__") else ()
    named = [function.__globals__.get(each) for each in names]
    missed.extend(each.cause for each in named if isinstance(each, Missing))
    if missed or faults:
        viva_loader.report_doubt(code)
    if missed:
        report("unfit", missed[0])
    elif faults or was_skipped:
        report("failed" if faults else "skipped", name, "".join(faults[:1]))
    elif assertions_hold():
        return True
    else:
        report("tampered")
    missed.clear()
    return False
