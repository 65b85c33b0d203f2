"""The integration's source, parsed, for the tests that check its keys."""

import ast
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Formatter

PACKAGE = Path(__file__).parents[1] / "custom_components" / "aide"


@dataclass
class Call:
    """A call whose first argument is a key."""

    where: str
    argument: ast.expr
    keys: set[str]
    """Each key that the argument can be, as far as the module shows."""
    values: set[str] | None
    """The names of the keyword arguments, or None if `**` hides some."""


@cache
def modules():
    return {
        path.relative_to(PACKAGE): ast.parse(path.read_text("utf-8"))
        for path in sorted(PACKAGE.rglob("*.py"))
    }


@cache
def nodes():
    return [node for module in modules().values() for node in ast.walk(module)]


def literals():
    constants = (node.value for node in nodes() if isinstance(node, ast.Constant))
    return {value for value in constants if isinstance(value, str)}


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def calls(*endings):
    """Return the calls of each function whose dotted name has one of these endings."""
    found = [
        Call(
            where=f"{path}:{node.lineno}",
            argument=node.args[0],
            keys=_possible_strings(node.args[0], module),
            values=_keywords(node),
        )
        for path, module in modules().items()
        for node in ast.walk(module)
        if isinstance(node, ast.Call)
        and node.args
        and f".{ast.unparse(node.func)}".endswith(endings)
    ]
    assert found, f"Nothing calls {endings}"
    return found


def _keywords(call):
    names = {keyword.arg for keyword in call.keywords}
    return None if None in names else names


def _possible_strings(node, module):
    match node:
        case ast.Constant(value=str(text)):
            return {text}
        case ast.IfExp():
            options = [node.body, node.orelse]
        case ast.Dict() | ast.BoolOp():
            options = node.values
        case ast.Subscript():
            options = [node.value]
        case ast.Name():
            options = _assigned_to(node.id, module)
        case _:
            options = []
    return set().union(*(_possible_strings(option, module) for option in options))


def _assigned_to(name, module):
    for statement in module.body:
        match statement:
            case (
                ast.Assign(targets=[ast.Name(id=target)])
                | ast.AnnAssign(target=ast.Name(id=target))
            ) if target == name:
                return [statement.value]
    return []
