#include <fmt/core.h>

#include <set>

#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "code/languages/drivers.hpp"
#include "code/languages/top_level.hpp"

namespace viva {
namespace {

// Its imports are made without the submission on the path, where a file could take the place of a standard module.
constexpr const char* loading_in_python = R"py(
import os, sys
HOME, usual_path = os.getcwd(), sys.path[:]
sys.path[:] = [each for each in usual_path if not os.path.abspath(each).startswith(HOME)]
import builtins, importlib.util, traceback
if TESTS:
    import unittest
sys.path[:] = [os.path.abspath(each) for each in FOLDERS] + usual_path
wanted = sys.argv.pop()

def report(status, text=""):
    with open(os.path.join(HOME, ".viva-report"), "w", encoding="utf-8", errors="replace") as file:
        file.write(status + "\n" + text)

def needs_what_was_left_out(error):
    return isinstance(error, (NameError, ImportError)) and any(repr(name) in str(error) for name in LEFT_OUT)

def load(file):
    report("loading")
    spec = importlib.util.spec_from_file_location(file[:-3].replace("/", "."), file)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    report("running")
    return module

def run(work):
    try:
        work()
    except Exception as error:
        if needs_what_was_left_out(error):
            return report("left-out")
        frames = error.__traceback__
        while frames.tb_next and frames.tb_frame.f_code.co_filename in (__file__, "<string>"):
            frames = frames.tb_next
        if frames.tb_frame.f_code.co_filename == "<string>" and isinstance(error, (TypeError, AttributeError)):
            return report("not-built", str(error))
        traceback.print_exception(type(error), error, frames)
        sys.exit(1)
)py";

constexpr const char* calling_in_python = R"py(
class Unreadable(Exception):
    pass

def text(value):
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
    if type(value).__str__ is object.__str__ and type(value).__repr__ is object.__repr__:
        raise Unreadable
    return str(value)

def call():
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

run(call)
)py";

constexpr const char* testing_in_python = R"py(
missed = []

class Missing:
    """Stands for what the tests import and the student did not write, so that only the tests that use it fail."""
    def __init__(self, cause):
        self.cause = cause
    def __call__(self, *values, **named):
        missed.append(self.cause)
        raise NameError(self.cause)
    __getattr__ = __call__

def lenient_import(name, importer=None, local=None, fromlist=(), level=0, usual=builtins.__import__):
    module = usual(name, importer, local, fromlist, level)
    path = getattr(module, "__file__", None) or ""
    if (importer or {}).get("__name__") == FILE[:-3] and os.path.abspath(path).startswith(HOME + "/"):
        for each in set(fromlist or ()) - {"*"} - set(dir(module)):
            setattr(module, each, Missing(f"{os.path.basename(path)} has nothing named {each!r}"))
    return module

def tests_in(suite):
    return [test for each in suite for test in tests_in(each)] if isinstance(suite, unittest.TestSuite) else [suite]

def name_of(test):
    return type(test).__name__ + "." + test._testMethodName

def counts(test):
    is_skipped = any(getattr(each, "__unittest_skip__", False) for each in (test, getattr(test, test._testMethodName)))
    return type(test).__module__ == FILE[:-3] and not is_skipped

class Result(unittest.TestResult):
    def _exc_info_to_string(self, info, test):
        if needs_what_was_left_out(info[1]):
            report("left-out")
            os._exit(0)
        frames = [each for each in traceback.extract_tb(info[2])
                  if os.path.abspath(each.filename).startswith(HOME + "/") and each.filename != __file__]
        places = "".join(f"{os.path.relpath(each.filename)}:{each.lineno}: {each.line}\n" for each in frames[:1] + frames[1:][-1:])
        return places + "".join(traceback.format_exception_only(*info[:2]))

def test():
    builtins.__import__, unittest.main = lenient_import, lambda *values, **named: None
    tests = {name_of(each): each for each in tests_in(unittest.TestLoader().loadTestsFromModule(load(FILE))) if counts(each)}
    if wanted not in tests:
        return report("listed", "".join(name + "\n" for name in tests))
    result = Result()
    unittest.TestSuite([tests[wanted]]).run(result)
    if missed:
        return report("left-out" if needs_what_was_left_out(NameError(missed[0])) else "not-built", missed[0])
    faults = [text for _, text in result.errors + result.failures]
    report("failed" if not result.wasSuccessful() else "skipped" if result.skipped else "passed", "".join(faults[:1]))

run(test)
)py";

std::string python_list(const Words& texts) {
  std::string list = "[";
  for (const std::string& each : texts) list += string_literal(to_valid_utf8(each)) + ", ";
  return list + "]";
}

std::string python_opening(FileSet& sources, const std::string& file, bool has_tests) {
  std::set<std::string> folders;
  for (const auto& [path, source] : sources) folders.insert(folders_around(path).front());
  return fmt::format("FILE = {}\nFOLDERS = {}\nLEFT_OUT = {}\nTESTS = {:d}\n{}", string_literal(to_valid_utf8(file)),
                     python_list(folders_around(file) + Words(folders.begin(), folders.end())),
                     python_list(leave_out_the_program(sources, python_language())), has_tests, loading_in_python);
}

const std::string python_driver = ".viva-driver.py";

}  // namespace

Driver drive_calls_in_python(FileSet& sources, const std::string& file, const std::vector<const Call*>& calls) {
  std::string code = python_opening(sources, file, false) + "CALLS = {}\n";
  for (const Call* call : calls) {
    code += fmt::format("CALLS['{}'] = {}\n", call->key(),
                        python_list({call->function.substr(0, call->function.find('.')),
                                     call_in_a_script(*call, {"True", "False", "None"})}));
  }
  return {.entry = python_driver, .files = {{python_driver, code + calling_in_python}}, .user = file};
}

Driver drive_unittest(FileSet& sources, const UnitTests& tests) {
  return {.entry = python_driver,
          .files = {{python_driver, python_opening(sources, tests.file, true) + testing_in_python},
                    {tests.file, tests.source}},
          .user = tests.file};
}

}  // namespace viva
