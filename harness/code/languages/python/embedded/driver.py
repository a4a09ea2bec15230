"""Makes one call of the student's functions, or runs one of the lab's tests. driver.hpp says what it reports."""
import os
import sys

FILE = "__FILE__"
FOLDERS = ["__FOLDERS__"]
LEFT_OUT = ["__LEFT_OUT__"]
# The function's name and the call's code, by its key. Empty for tests.
CALLS = {"__CALLS__": [""]}

# The imports are made without the submission on the path, where a file could take the place of a standard module.
HOME, usual_path = os.getcwd(), sys.path[:]
sys.path[:] = [each for each in usual_path if not os.path.abspath(each).startswith(HOME)]
import builtins, importlib.util, traceback  # noqa: E401, E402
if not CALLS:
    import unittest
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any
sys.path[:] = [os.path.abspath(each) for each in FOLDERS] + usual_path
wanted = sys.argv.pop()
missed = []


def report(status: str, text: str = "") -> None:
    with open(os.path.join(HOME, ".viva-report"), "w", encoding="utf-8", errors="replace") as file:
        file.write(status + "\n" + text)


def needs_what_was_left_out(error: BaseException) -> bool:
    return isinstance(error, (NameError, ImportError)) and any(repr(name) in str(error) for name in LEFT_OUT)


def load(file: str) -> "Any":
    report("loading")
    spec: "Any" = importlib.util.spec_from_file_location(file[:-3].replace("/", "."), file)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    report("running")
    return module


class Unreadable(Exception):
    pass


def text(value: "Any") -> str:
    if value is None:
        return "nothing"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, (int, float)):
        return "\1" + str(value)
    if isinstance(value, dict):
        return "{" + ", ".join(text(key) + ": " + text(each) for key, each in value.items()) + "}"
    if isinstance(value, (set, frozenset)):
        value = sorted(value, key=lambda each: (0, each) if isinstance(each, (int, float)) else (1, str(each)))
    if isinstance(value, (list, tuple, range)) or hasattr(value, "__next__"):
        return "[" + ", ".join(map(text, value)) + "]"
    kind: "Any" = type(value)
    if kind.__str__ is object.__str__ and kind.__repr__ is object.__repr__:
        raise Unreadable
    return str(value)


def call() -> None:
    module = load(FILE)
    name, code = CALLS[wanted]
    names = {os.path.basename(FILE)[:-3]: module, **vars(module)}
    if name not in (vars(module) if code.startswith(name + "(") else names):
        return report("left-out" if name in LEFT_OUT else "missing")
    value = eval(code, names)
    getattr(sys, "set_int_max_str_digits", int)(0)
    try:
        report("value", text(value))
    except Unreadable:
        report("unreadable")


class Missing:
    """Stands for what the tests import and the student did not write, so that only the tests that use it fail."""

    def __init__(self, cause: str) -> None:
        self.cause = cause

    def __call__(self, *values: object, **named: object) -> None:
        missed.append(self.cause)
        raise NameError(self.cause)

    __getattr__ = __call__


def lenient_import(name: str, importer: "Any" = None, local: "Any" = None, fromlist: "Any" = (), level: int = 0,
                   usual: "Any" = builtins.__import__) -> "Any":
    module = usual(name, importer, local, fromlist, level)
    path = getattr(module, "__file__", None) or ""
    if (importer or {}).get("__name__") == FILE[:-3] and os.path.abspath(path).startswith(HOME + "/"):
        for each in set(fromlist or ()) - {"*"} - set(dir(module)):
            setattr(module, each, Missing(f"{os.path.basename(path)} has nothing named {each!r}"))
    return module


def tests_in(suite: "Any") -> "list[Any]":
    return [test for each in suite for test in tests_in(each)] if isinstance(suite, unittest.TestSuite) else [suite]


def counts(test: "Any") -> bool:
    is_skipped = any(getattr(each, "__unittest_skip__", False) for each in (test, getattr(test, test._testMethodName)))
    return type(test).__module__ == FILE[:-3] and not is_skipped


def fault_in_words(info: "Any", test: object) -> str:
    if needs_what_was_left_out(info[1]):
        report("left-out")
        os._exit(0)
    frames = [each for each in traceback.extract_tb(info[2])
              if os.path.abspath(each.filename).startswith(HOME + "/") and each.filename != __file__]
    places = [f"{os.path.relpath(each.filename)}:{each.lineno}: {each.line}\n" for each in frames[:1] + frames[1:][-1:]]
    return "".join(places + traceback.format_exception_only(*info[:2]))


def test() -> None:
    setattr(builtins, "__import__", lenient_import)
    setattr(unittest, "main", lambda *values, **named: None)
    found = tests_in(unittest.TestLoader().loadTestsFromModule(load(FILE)))
    tests = {type(each).__name__ + "." + each._testMethodName: each for each in found if counts(each)}
    if wanted not in tests:
        return report("listed", "".join(name + "\n" for name in tests))
    result = unittest.TestResult()
    setattr(result, "_exc_info_to_string", fault_in_words)
    unittest.TestSuite([tests[wanted]]).run(result)
    if missed:
        return report("left-out" if needs_what_was_left_out(NameError(missed[0])) else "not-built", missed[0])
    faults = [text for _, text in result.errors + result.failures]
    report("failed" if not result.wasSuccessful() else "skipped" if result.skipped else "passed", "".join(faults[:1]))


def run(work: "Any") -> None:
    try:
        work()
    except Exception as error:
        if needs_what_was_left_out(error):
            return report("left-out")
        frames: "Any" = error.__traceback__
        while frames.tb_next and frames.tb_frame.f_code.co_filename in (__file__, "<string>"):
            frames = frames.tb_next
        if frames.tb_frame.f_code.co_filename == "<string>" and isinstance(error, (TypeError, AttributeError)):
            return report("not-built", str(error))
        traceback.print_exception(type(error), error, frames)
        sys.exit(1)


run(call if CALLS else test)
