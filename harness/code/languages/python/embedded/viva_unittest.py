"""Runs the lab's unittest file, each test in a copy of this process."""
import importlib.util
import os
import sys
import unittest

from viva_loader import report_doubt, users
from viva_report import crash, flush, leave, report
from viva_tests import Result, admit, conclude, give_up, is_the_students, settled, tokens, vouch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def tests_in(suite: "Any") -> "list[Any]":
    return [test for each in suite for test in tests_in(each)] if isinstance(suite, unittest.TestSuite) else [suite]


def run_in_a_copy(name: str, test: "Any", code: "Any") -> None:
    random: "Any" = sys.modules.get("random")
    state = random and random.getstate()
    verdict, to_parent = os.pipe()
    password = tokens[-1].encode()
    flush()
    child = os.fork()
    if child == 0:
        # A fork seeds it anew.
        if random:
            random.setstate(state)
        result = Result()
        unittest.TestSuite([test]).run(result)
        faults = [text for _, text in result.errors + result.failures] + [""] * len(result.unexpectedSuccesses)
        has_passed = conclude(name, getattr(test, test._testMethodName), faults, bool(result.skipped), code)
        os.write(to_parent, password + bytes([has_passed]))
        leave()
    status = os.waitpid(child, 0)[1]
    os.write(to_parent, b"-")
    answer = os.read(verdict, len(password) + 1)
    for descriptor in (verdict, to_parent):
        os.close(descriptor)
    if os.WIFSIGNALED(status):
        os.kill(os.getpid(), os.WTERMSIG(status))
    if not answer.startswith(password):
        leave(os.WEXITSTATUS(status))
    if answer[-1]:
        vouch("passed", name)


def main(file: str, files: "list[str]", folders: "list[str]", calls: object) -> None:
    try:
        code = admit(file, files, folders)
    except SyntaxError as error:
        give_up(f"the lab's {file} is not Python: {error}.")
    try:
        spec: "Any" = importlib.util.spec_from_file_location(file[:-3], os.path.abspath(file))
        module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
    except BaseException as error:
        report_doubt(code)
        crash(error)
    users.clear()
    tests: "dict[str, Any]" = {}
    for test in tests_in(unittest.TestLoader().loadTestsFromModule(module)):
        if not is_the_students(getattr(test, test._testMethodName)):
            name = type(test).__name__ + "." + test._testMethodName
            tests[name if name not in tests else f"{name}[{len(tests)}]"] = test
    for name in tests:
        report("listed", name, name)
    for name, test in tests.items():
        if name in settled:
            continue
        if any(getattr(each, "__unittest_skip__", False) for each in (test, getattr(test, test._testMethodName))):
            vouch("disabled", name)
        else:
            report("started", name)
            run_in_a_copy(name, test, code)
    vouch("done", str(len(tests)))
    leave()
