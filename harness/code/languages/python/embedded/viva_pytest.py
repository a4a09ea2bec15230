"""Runs the lab's file with pytest, which takes no plugin, setting or conftest.py from the student."""
import importlib.util
import os
import sys

from viva_loader import report_doubt, users
from viva_report import HOME, crash, leave, report
from viva_tests import admit, conclude, fault_in_words, give_up, guarded, is_the_students, settled, vouch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ADVICE = " On Debian or Ubuntu: sudo apt-get install python3-pytest. For any other Python: pip install pytest"
if not importlib.util.find_spec("pytest"):
    sys.path.append("/usr/lib/python3/dist-packages")
try:
    pytest: "Any" = importlib.import_module("pytest")
except Exception:
    give_up("the lab's tests need pytest, which this machine's Python does not have." + ADVICE, "lack")


def name_of(item: "Any") -> str:
    return str(item.nodeid).split("::", 1)[1].replace("::", ".")


def helpers_hold() -> bool:
    """True when pytest's own helpers can still fail."""
    try:
        with pytest.raises(ValueError):
            pass
    except BaseException:
        return bool(1.0 != pytest.approx(2.0)) and not 1.0 == pytest.approx(2.0)
    return False


class Plugin:
    def __init__(self, admit_the_student: "Any") -> None:
        self.admit_the_student = admit_the_student
        self.code: "Any" = None
        self.count = 0
        self.must_fail: "list[Any]" = []

    def pytest_collection(self, session: "Any") -> None:
        # pytest has taken the stream for its own output by now, and imported what it needs.
        sys.stdout = sys.__stdout__
        self.code = self.admit_the_student()
        try:
            spec: "Any" = importlib.util.spec_from_file_location("conftest", os.path.join(HOME, "conftest.py"))
            module = sys.modules["conftest"] = importlib.util.module_from_spec(spec)
            spec.loader.exec_module(module)
        except Exception as error:
            crash(error)
        session.config.pluginmanager.register(module, module.__file__)

    def pytest_exception_interact(self, node: "Any", call: "Any") -> None:
        if not isinstance(node, pytest.Item):
            error = call.excinfo.value
            report_doubt(self.code)
            if isinstance(error, pytest.Collector.CollectError) and not error.__cause__:
                give_up(f"pytest cannot collect the lab's tests: {error}")
            if node.nodeid == "viva_must_fail.py":
                give_up(f"this machine's pytest does not work with its Python: {error}." + ADVICE, "lack")
            crash(error.__cause__ if isinstance(error, pytest.Collector.CollectError) else error)

    def pytest_collection_modifyitems(self, items: "list[Any]") -> None:
        users.clear()
        self.must_fail = items[:2]
        tests = [each for each in items[2:] if not is_the_students(each.function)]
        self.count = len(tests)
        for each in tests:
            report("listed", name_of(each), name_of(each))
        items[:] = [items[0], *(each for each in tests if name_of(each) not in settled), items[1]]

    @pytest.hookimpl(hookwrapper=True)  # type: ignore[misc]
    def pytest_runtest_protocol(self, item: "Any") -> "Any":
        self.reports: "list[Any]" = []
        self.faults: "list[str]" = []
        name = name_of(item)
        if item not in self.must_fail:
            report("started", name)
        yield
        has_failed = any(each.failed for each in self.reports)
        skips = [each for each in self.reports if each.skipped]
        is_marked = any(item.get_closest_marker(mark) for mark in ("skip", "skipif"))
        is_marked |= any(getattr(each, "__unittest_skip__", False) for each in (item.cls, item.function))
        if item in self.must_fail:
            if not has_failed:
                report("tampered")
        elif skips and is_marked and not has_failed:
            vouch("disabled", name)
        else:
            was_skipped = any(not (hasattr(each, "wasxfail") and item.get_closest_marker("xfail")) for each in skips)
            if conclude(name, item.function, (self.faults or [""]) if has_failed else [], was_skipped, self.code):
                vouch("passed", name) if helpers_hold() else report("tampered")

    @pytest.hookimpl(hookwrapper=True)  # type: ignore[misc]
    def pytest_runtest_makereport(self, call: "Any") -> "Any":
        yield
        if call.excinfo and call.excinfo.typename == "FixtureLookupError":
            give_up(f"a test of the lab's asks for the fixture {call.excinfo.value.argname}, which is nowhere.")
        if call.excinfo:
            self.faults.append(fault_in_words(call.excinfo.value))

    def pytest_runtest_logreport(self, report: "Any") -> None:
        self.reports.append(report)


def main(file: str, files: "list[str]", folders: "list[str]", calls: object) -> None:
    def admit_the_student() -> "Any":
        try:
            return admit(file, files, folders)
        except SyntaxError as error:
            give_up(f"the lab's {file} is not Python: {error}.")

    guarded.append(pytest)
    plugin = Plugin(admit_the_student)
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    unused = ["cacheprovider", "doctest", "faulthandler", "junitxml", "pastebin", "stepwise", "nose"]
    options = ["-s", "-c", os.devnull, "--rootdir", HOME, "--noconftest", "--import-mode=importlib", "--tb=native"]
    options += ["--no-header", "--no-summary", *(word for each in unused for word in ("-p", "no:" + each))]
    sys.stdout = open(os.devnull, "w")
    status = pytest.main([*options, "viva_must_fail.py", os.path.join(HOME, file)], [plugin])
    if not plugin.must_fail:
        give_up(f"this machine's pytest stopped with status {int(status)} before it ran a test." + ADVICE, "lack")
    vouch("done", str(plugin.count))
    leave()
