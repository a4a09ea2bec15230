"""Tells where a program is at the signal, and its values at a crash. At the signal it traces only the calls that are
under way, which are the ones that can hold the endless loop."""
import os
import signal
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


report = os.open(".viva-trace", os.O_WRONLY | os.O_CREAT | os.O_APPEND)
seen = set()


def write(*fields: object) -> None:
    os.write(report, ("\t".join(map(str, fields)) + "\n").encode(errors="replace"))


def tell_line(frame: "Any", *event: object) -> "Any":
    if (frame.f_code, frame.f_lineno) not in seen:
        seen.add((frame.f_code, frame.f_lineno))
        calls: "list[str]" = []
        caller = frame
        while caller:
            code = caller.f_code
            calls.insert(0, '  File "%s", line %s, in %s' % (code.co_filename, caller.f_lineno, code.co_name))
            caller = caller.f_back
        write("\n".join(["sample"] + calls))
    return tell_line


def watch(number: int, frame: "Any") -> None:
    tell_line(frame)
    while frame:
        frame.f_trace = tell_line
        frame = frame.f_back
    sys.settrace(lambda *event: None)


def tell_values(frame: "Any", line: int) -> None:
    import ast
    file = frame.f_code.co_filename
    source = open(file, "rb").read()
    nodes = [node for node in ast.walk(ast.parse(source)) if getattr(node, "lineno", 0) == line]
    names = {**frame.f_globals, **frame.f_locals}
    for node in sorted(nodes, key=lambda node: node.col_offset):
        try:
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
                value = names[node.id]
                if value is None or type(value) in (int, float, bool, str):
                    write("value", file, line, node.id, repr(value)[:40])
                elif type(value) in (list, tuple, dict, set):
                    write("items", file, line, node.id, len(value))
            elif isinstance(node, ast.Subscript):
                # No other call is made again: it could do something else the second time.
                calls = [each.func for each in ast.walk(node) if isinstance(each, ast.Call)]
                if all(getattr(each, "id", "") == "len" for each in calls):
                    items, index = (eval(compile(ast.Expression(part), "", "eval"), names)
                                    for part in (node.value, node.slice))
                    if type(items) in (list, tuple, str) and not -len(items) <= index < len(items):
                        write("index", file, line, ast.unparse(node.value), index, len(items))
        except Exception:
            pass


def tell_crash(kind: object, error: object, trace: "Any") -> None:
    calls: "list[Any]" = []
    while trace:
        calls.insert(0, (trace.tb_frame, trace.tb_lineno))
        trace = trace.tb_next
    for frame, line in [call for call in calls if "/submission/" in os.path.abspath(call[0].f_code.co_filename)][:4]:
        tell_values(frame, line)
        write("end")


signal.signal(signal.SIGUSR2, watch)
sys.excepthook = tell_crash
