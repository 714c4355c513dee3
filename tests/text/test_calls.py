"""Every call that translates can be extracted, and gives a translator a whole message to work with."""

import ast
from string import Formatter

import pytest

from tools.extract_text import ROOT

# Which arguments are messages.
MESSAGES = {"tr": (0,), "tr_noop": (0,), "trn": (0, 1), "trn_noop": (0, 1), "trc": (1,), "trc_noop": (1,)}
TRANSLATING = ("tr", "trn", "trc", "and_list", "or_list", "comma_list", "tr_name", "name_list")


def faults(node, in_function=False):
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        if node.func.id in TRANSLATING and not in_function:
            yield node.lineno, "translated at import"
        if node.func.id in MESSAGES:
            yield from ((node.lineno, fault) for fault in _faults_of_call(node))
    for field, value in ast.iter_fields(node):
        is_body = field == "body" and isinstance(node, ast.FunctionDef | ast.Lambda)
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST):
                yield from faults(child, in_function or is_body)


def _faults_of_call(call):
    function, given = call.func.id, {keyword.arg for keyword in call.keywords}
    implied = {"count"} if function == "trn" else set()
    for message in (call.args[index] for index in MESSAGES[function] if index < len(call.args)):
        if not isinstance(message, ast.Constant):
            if _is_built(message):
                yield "not one literal"
            continue
        fields = {field for _, field, _, _ in Formatter().parse(message.value) if field is not None}
        if not all(map(str.isidentifier, fields)):
            yield "a placeholder has no plain name"
        elif function in TRANSLATING and None not in given and fields - implied != given:
            yield "the values do not match the placeholders"


def _is_built(message):
    """A message may be looked up, but Babel finds no literal inside an expression."""
    match message:
        case ast.JoinedStr() | ast.BinOp() | ast.Constant(value=str()):
            return True
        case ast.IfExp(body=first, orelse=second):
            return _is_built(first) or _is_built(second)
        case ast.BoolOp(values=values):
            return any(map(_is_built, values))
        case ast.Call(func=ast.Attribute(attr=method)):
            return hasattr(str, method)
    return False


def test_the_game():
    found = [
        f"{path.relative_to(ROOT)}:{line}: {fault}"
        for path in sorted(ROOT.glob("game/**/*.py"))
        for line, fault in faults(ast.parse(path.read_bytes()))
    ]
    assert found == []


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ('lambda: tr(f"Hit {name}")', "not one literal"),
        ('lambda: tr("Hit " + name)', "not one literal"),
        ('lambda: tr("Hit {}".format(name))', "not one literal"),
        ('lambda: tr("Hit" if hit else "Miss")', "not one literal"),
        ('lambda: trn("1 hit", f"{count} hits", count)', "not one literal"),
        ('tr_noop("Hit {}")', "a placeholder has no plain name"),
        ('tr_noop("Hit {0}")', "a placeholder has no plain name"),
        ('lambda: tr("Hit {name}")', "the values do not match the placeholders"),
        ('lambda: tr("Hit", name=name)', "the values do not match the placeholders"),
        ('LABEL = tr("Hit")', "translated at import"),
        ('def draw(label=tr("Hit")): pass', "translated at import"),
    ],
)
def test_a_bad_call_is_refused(source, fault):
    assert list(faults(ast.parse(source))) == [(1, fault)]
