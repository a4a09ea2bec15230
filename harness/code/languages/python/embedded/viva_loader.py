"""Loads the student's modules statement by statement, with the input and output of their main program held off."""
import _ast as ast
import builtins
import os
import sys
import time
from importlib.machinery import PathFinder, SourceFileLoader

from viva_names import DEFINITIONS, code_of, learn, namespaces, reach, walk
from viva_report import HOME, flush, limit, report

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
    from typing import Any
else:
    import _signal as signal

own_files: "set[str]" = set()
# The code that is to use the modules. A test that imports one itself may be about its main program.
users: "list[Any]" = []
# For each name that may not hold what it would in the whole program, the statement that is to blame.
doubts: "dict[str, str]" = {}
# The statements that may have used up input which a test meant for a function.
readers: "list[str]" = []


class Stop(BaseException):
    """Ends a statement."""


class Hold:
    """While one is entered, output goes nowhere, and reading input or using up the time stops the statement."""

    depth = 0
    place = ""
    is_stopped = False
    # Twentieths of the limit: all that loading has taken, and the statement's own.
    ticks = 0
    own_ticks = 0

    def __enter__(self) -> None:
        Hold.depth += 1
        if Hold.depth > 1:
            return
        flush()
        self.streams = [os.dup(number) for number in range(3)]
        # As input, this gives an error, and not an end of file that would pass for empty input.
        nowhere = os.open(os.devnull, os.O_WRONLY)
        for number in range(3):
            os.dup2(nowhere, number)
        os.close(nowhere)

    def __exit__(self, *error: object) -> None:
        Hold.depth -= 1
        if Hold.depth > 0:
            return
        flush()
        for number, stream in enumerate(self.streams):
            os.dup2(stream, number)
            os.close(stream)


def set_timer(seconds: float) -> None:
    try:
        signal.signal(signal.SIGPROF, tick)
    except ValueError:
        return
    signal.setitimer(signal.ITIMER_PROF, seconds, seconds)


def stop() -> None:
    """A bare `except` swallows this, so it is raised again and again until the statement is over."""
    if not Hold.is_stopped:
        set_timer(0.001)
    Hold.is_stopped = True
    raise Stop


def tick(number: int, frame: "Any") -> None:
    if not Hold.is_stopped:
        Hold.ticks += 1
        Hold.own_ticks += 1
        if Hold.ticks == 2:
            report("slow", Hold.place)
    if frame.f_code.co_filename != __file__ and (Hold.is_stopped or (Hold.ticks >= 15 and Hold.own_ticks >= 2)):
        stop()


def has_input_of_a_test() -> bool:
    return builtins.input is not held_input or sys.stdin is not sys.__stdin__


def held_input(*prompt: object, usual: "Any" = input) -> "Any":
    # A test may have put input of its own in place.
    return stop() if Hold.place and sys.stdin is sys.__stdin__ else usual(*prompt)


def held_sleep(seconds: float, usual: "Any" = time.sleep) -> None:
    if not Hold.place:
        usual(seconds)


def finishes(code: "Any", namespace: "dict[str, Any]", place: str) -> bool:
    outer, Hold.place, Hold.own_ticks = Hold.place, place, 0
    try:
        exec(code, namespace)
        return not Hold.is_stopped
    except BaseException:
        return False
    finally:
        if Hold.is_stopped:
            set_timer(int(limit) / 20000)
        Hold.place, Hold.is_stopped = outer, False


def statements_of(tree: "Any") -> "list[Any]":
    """With a statement of its own for each imported name, so that one that is missing costs no other."""
    statements = []
    for each in tree.body:
        if isinstance(each, ast.ImportFrom):
            place = {name: getattr(each, name) for name in each._attributes}
            statements += [ast.ImportFrom(each.module, [name], each.level, **place) for name in each.names]
        elif each is tree.body[0] or not isinstance(each, ast.Expr) or not isinstance(each.value, ast.Constant):
            statements.append(each)
    return statements


def definitions() -> "list[Any]":
    return [each for code in code_of.values() for each in code if isinstance(each, DEFINITIONS)]


def called_names(by: "list[Any]" = users) -> "set[str]":
    used = {getattr(node, "id", "") or getattr(node, "attr", "") for user in by for node in walk(user)}
    return used & {each.name for each in definitions()}


def run_statement(statement: "Any", namespace: "dict[str, Any]", path: str, features: int) -> None:
    place = f"{os.path.relpath(path, HOME)}:{statement.lineno}"
    code = compile(ast.Module([statement], []), path, "exec", features, dont_inherit=True)
    if isinstance(statement, DEFINITIONS):
        if not finishes(code, namespace, place):
            doubts[statement.name] = place
        return
    reads = reach(statement)[0]
    is_an_action = not isinstance(statement, (ast.Assign, ast.AnnAssign, ast.Import, ast.ImportFrom))
    talks = is_an_action and bool(reads & {"print", "input", "stdin", "stdout"})
    called = called_names() if is_an_action else set()
    # It would use the very functions that are to be tried, and leave its traces in what they keep.
    is_the_program = talks and bool(reads & called)
    is_guarded = isinstance(statement, ast.If) and "__name__" in reach(statement.test)[0]
    if reads & {"input", "stdin"} and not is_guarded and not users and has_input_of_a_test():
        readers.append(place)
    is_whole = (is_guarded or not is_the_program) and finishes(code, namespace, place) and not is_guarded
    blamed = next((doubts[name] for name in sorted(reads) if name in doubts), None) if is_whole else place
    for name in reach(statement, called if is_the_program or is_guarded else set())[1]:
        if blamed:
            doubts.setdefault(name, blamed)
        elif isinstance(statement, ast.Assign) and any(getattr(each, "id", "") == name for each in statement.targets):
            doubts.pop(name, None)
        # As after `sum = 0`, a function may have lost one of Python's own.
        if hasattr(builtins, name) and name in namespace and any(name in reach(each)[0] for each in definitions()):
            doubts[name] = place
    # Trying out one of those functions leaves traces too.
    for name in reach(statement)[1] - reach(statement, called_names())[1] if is_whole else ():
        doubts.setdefault(name, place)


class StatementLoader(SourceFileLoader):
    def exec_module(self, module: "Any") -> None:
        tree = compile(self.get_data(self.path), self.path, "exec", ast.PyCF_ONLY_AST, dont_inherit=True)
        statements = statements_of(tree)
        futures = [each.names[0].name for each in statements if getattr(each, "module", "") == "__future__"]
        features = sum({getattr(__import__("__future__"), name).compiler_flag for name in futures})
        namespace = vars(module)
        namespaces.append(namespace)
        defined = {}
        report("loading")
        with Hold():
            set_timer(int(limit) / 20000)
            for statement in statements:
                run_statement(statement, namespace, self.path, features)
                learn(statement)
                if isinstance(statement, DEFINITIONS) and statement.name in namespace:
                    defined[statement.name] = namespace[statement.name]
            if Hold.depth == 1:
                set_timer(0)
        # A main program may have used a function's name for its result, or imported one of Python's over it.
        for name, value in defined.items():
            if not callable(namespace.get(name)) or isinstance(namespace[name], type(len)):
                namespace[name] = value
                doubts.pop(name, None)
        report("loaded")


class Finder(PathFinder):
    loader: "Any" = StatementLoader

    @classmethod
    def find_spec(cls, name: str, path: "Any" = None, target: "Any" = None) -> "Any":
        spec: "Any" = super().find_spec(name, path, target)
        if spec and spec.origin in own_files:
            spec.loader = cls.loader(name, spec.origin)
        return spec


def admit(files: "list[str]", folders: "list[str]") -> None:
    """Until now, no file of the student's could take the place of a standard module."""
    own_files.update(os.path.join(HOME, each) for each in files)
    sys.path[:0] = [os.path.abspath(each) for each in folders]
    os.environ["PYTHONPATH"] = ":".join(sys.path[:len(folders) + 1])
    sys.meta_path.insert(sys.meta_path.index(PathFinder), Finder)
    setattr(builtins, "input", held_input)
    setattr(time, "sleep", held_sleep)


def report_doubt(user: "Any") -> None:
    if readers and called_names([user]):
        report("doubt", readers[0])
    if not doubts:
        return
    # After `import program`, the student's names are attributes.
    modules = {each.asname or each.name for each in walk(user) if isinstance(each, ast.alias)}
    names = called_names([user]) | {each.attr for each in walk(user)
                                    if isinstance(each, ast.Attribute) and getattr(each.value, "id", "") in modules}
    reads = reach(ast.Tuple([user, *(ast.Name(each, ast.Load()) for each in names)], ast.Load()))[0]
    for name in sorted(reads & set(doubts))[:1]:
        report("doubt", doubts[name])
