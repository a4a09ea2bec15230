"""Which global names a piece of the student's code reads and may change, itself or through what it calls."""
import _ast as ast
import builtins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
SCOPES = (*DEFINITIONS, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
ONLY_READ = {"get", "keys", "values", "items", "index", "count", "copy"}
UNCHANGEABLE = (int, float, str, bytes, tuple, frozenset, range, type(None), type(builtins))
# The code behind each name, and the variables of each module that is loaded.
code_of: "dict[str, list[Any]]" = {}
namespaces: "list[dict[str, Any]]" = []


def children(node: "Any") -> "Iterator[Any]":
    for field in node._fields:
        value = getattr(node, field, None)
        yield from (each for each in (value if isinstance(value, list) else [value]) if isinstance(each, ast.AST))


def walk(node: "Any") -> "Iterator[Any]":
    yield node
    for child in children(node):
        yield from walk(child)


def root_of(node: "Any") -> str:
    while isinstance(node, (ast.Attribute, ast.Subscript)):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def holds(name: str, test: "Any") -> bool:
    return any(test(each[name]) for each in namespaces if name in each)


def is_changeable(value: object) -> bool:
    return not isinstance(value, UNCHANGEABLE) and not callable(value)


def locals_of(scope: "Any") -> "set[str]":
    nodes = list(walk(scope))
    names = {each.arg for each in nodes if isinstance(each, ast.arg)}
    names |= {each.id for each in nodes if isinstance(each, ast.Name) and not isinstance(each.ctx, ast.Load)}
    return names - {name for each in nodes if isinstance(each, ast.Global) for name in each.names}


def touched(node: "Any") -> "Iterator[tuple[bool, str]]":
    """Each name in this one node, and whether that is changed."""
    if isinstance(node, ast.Name):
        yield not isinstance(node.ctx, ast.Load), node.id
    elif isinstance(node, ast.AugAssign):
        yield False, root_of(node.target)
    elif isinstance(node, ast.alias):
        yield from ((False, node.name), (True, node.asname or node.name.split(".")[0]))
    elif isinstance(node, ast.Attribute) and holds(root_of(node), lambda value: isinstance(value, type(builtins))):
        yield not isinstance(node.ctx, ast.Load), node.attr
    elif isinstance(node, (ast.Attribute, ast.Subscript)) and not isinstance(node.ctx, ast.Load):
        yield True, root_of(node)
    elif isinstance(node, ast.Call) and not hasattr(builtins, getattr(node.func, "id", "")):
        given = node.args if getattr(node.func, "attr", "get") in ONLY_READ else [node.func, *node.args]
        yield from ((True, root_of(each)) for each in given if holds(root_of(each), is_changeable))


def effects(node: "Any", own: "set[str]") -> "Iterator[tuple[bool, str]]":
    if isinstance(node, SCOPES):
        own = own | locals_of(node)
    yield from (each for each in touched(node) if each[1] not in own)
    for child in children(node):
        yield from effects(child, own)


def reach(node: "Any", short_of: "set[str]" = set()) -> "tuple[set[str], set[str]]":
    """The names that running it reads, and those that it may change."""
    reads: "set[str]" = set()
    changes = {each.name for each in walk(node) if isinstance(each, DEFINITIONS) and not isinstance(node, SCOPES)}
    waiting = [node]
    while waiting:
        for is_changed, name in effects(waiting.pop(), set()):
            if not is_changed and name not in reads and name not in short_of:
                waiting += code_of.get(name, [])
            (changes if is_changed else reads).add(name)
    return reads, changes


def learn(statement: "Any") -> None:
    if isinstance(statement, DEFINITIONS):
        code_of.setdefault(statement.name, []).append(statement)
    elif isinstance(statement, (ast.Assign, ast.AnnAssign)) and statement.value:
        for target in getattr(statement, "targets", None) or [getattr(statement, "target")]:
            code_of.setdefault(root_of(target), []).append(statement.value)
    elif isinstance(statement, (ast.If, ast.Try)):
        for child in children(statement):
            learn(child)
