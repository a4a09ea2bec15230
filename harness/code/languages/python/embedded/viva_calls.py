"""Makes one call of the student's functions."""
import _ast as ast
import builtins
import os
import sys
from _collections_abc import Iterable, Mapping, Sized
from itertools import chain

from viva_loader import Hold, StatementLoader, admit, called_names, report_doubt, users
from viva_report import HOME, crash, details, flags, leave, report, subject

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LAB = "<the lab>"


def typed(value: "Any", depth: int = 0) -> "Any":
    kind: "Any" = type(value)
    numbers = sys.modules.get("numbers")
    if value is None or depth > 50:
        return ["nothing" if value is None else "unreadable"]
    if isinstance(value, bool):
        return ["truth", str(value).lower()]
    if isinstance(value, (int, float)):
        return ["number", int.__repr__(value) if isinstance(value, int) else float.__repr__(value)]
    if isinstance(value, str):
        return ["text", str.__str__(value)]
    if kind.__module__ == "numpy":
        return typed(value.tolist(), depth + 1)
    if numbers and isinstance(value, numbers.Number) and not isinstance(value, complex):
        return ["object", str(value), typed(float(value))] if "/" in str(value) else ["number", str(value)]
    if isinstance(value, Mapping):
        return ["map", *(typed(each, depth + 1) for each in chain(*value.items()))]
    writes_itself = kind.__str__ is not object.__str__ or kind.__repr__ is not object.__repr__
    is_its_own = str(getattr(sys.modules.get(kind.__module__), "__file__", "")).startswith(HOME + "/")
    is_an_object = isinstance(value, bytes) or (is_its_own and writes_itself and not hasattr(value, "_fields"))
    if isinstance(value, Iterable) and (isinstance(value, Sized) or not is_an_object):
        items = ["set" if isinstance(value, (set, frozenset)) else "list", *(typed(each, depth + 1) for each in value)]
        return ["object", str(value), items] if is_an_object else items
    return ["object", str(value) or repr(value)] if writes_itself and not callable(value) else ["unreadable"]


def load(file: str) -> "Any":
    name = file[:-3].replace("/", ".")
    module: "Any" = type(sys)(name)
    module.__file__, module.__package__ = os.path.join(HOME, file), name.rpartition(".")[0]
    sys.modules[name] = module
    StatementLoader(name, module.__file__).exec_module(module)
    return module


def is_a_misfit(error: BaseException) -> bool:
    """True for an error in the lab's own line, such as too many arguments."""
    frames: "Any" = error.__traceback__
    while frames.tb_next:
        frames = frames.tb_next
    return frames.tb_frame.f_code.co_filename == LAB and isinstance(error, (TypeError, AttributeError, NameError))


def call(file: str, name: str, setup: str, code: str) -> None:
    users.append(compile(setup + "\n" + code, LAB, "exec", ast.PyCF_ONLY_AST))
    module = load(file)
    report_doubt(users[0])
    arguments: "list[Any]" = []

    def keep(argument: "Any") -> "Any":
        arguments.append(argument)
        return argument

    names = vars(module)
    if not code.startswith(name + "("):
        names.setdefault(os.path.basename(file)[:-3], module)
    names.update(viva_keep=keep, viva_number=lambda slot: (float if "." in details[slot] else int)(details[slot]))
    with Hold():
        exec(compile(setup, LAB, "exec"), names)
    if name not in names and not (hasattr(builtins, name) and called_names()):
        return report("missing")
    report("calling", "python")
    getattr(sys, "set_int_max_str_digits", int)(0)
    try:
        value = typed(eval(compile(code, LAB, "eval"), names))
    except (RecursionError, MemoryError):
        raise
    except BaseException as error:
        if "catch" not in flags or is_a_misfit(error):
            raise
        return report("raised", str(error), *(each.__name__ for each in type(error).__mro__))
    report("returned", value)
    for each in arguments if "leaves" in flags else []:
        report("left", typed(each))


def main(file: str, files: "list[str]", folders: "list[str]", calls: "dict[str, list[str]]") -> None:
    admit(files, folders)
    try:
        call(file, *calls[subject])
    except BaseException as error:
        if not is_a_misfit(error):
            crash(error)
        report("unfit", str(error))
    leave()
