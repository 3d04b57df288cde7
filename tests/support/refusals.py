"""The codes of refusals in the source, and those that the page has a sentence for."""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
SOURCE = ROOT / "src/parlour"


def codes_in(*globs):
    files = [file for glob in globs for file in SOURCE.glob(glob)]
    trees = (ast.parse(file.read_text("utf-8")) for file in files)
    return {code for tree in trees for node in ast.walk(tree) for code in _codes_of(node)}


def _codes_of(node):
    """A code is raised, or a rule objects to something by returning one."""
    match node:
        case ast.Call(func=ast.Name("Refusal"), args=[code, *_]):
            yield from _texts(code)
        case ast.Call(func=ast.Name("not_the"), args=[_, code]):
            yield from _texts(code)
        case ast.keyword("objections", ast.List(objections)):
            for objection in objections:
                yield from _texts(objection.body) if isinstance(objection, ast.Lambda) else ()
        case ast.FunctionDef(returns=ast.BinOp(ast.Name("str"), _, ast.Constant(None))):
            for inner in ast.walk(node):
                yield from _texts(inner.value) if isinstance(inner, ast.Return) else ()


def _texts(node):
    match node:
        case ast.Constant(str(text)):
            yield text
        case ast.IfExp(_, one, other):
            yield from (*_texts(one), *_texts(other))


def without_a_sentence(codes):
    """English is enough here: the page's own tests compare the other languages with it."""
    worded = set()
    for file in ROOT.glob("web/src/**/messages/en/**/*.ts"):
        text = file.read_text("utf-8")
        if file.name not in ("refusals.ts", "deckFaults.ts"):
            text = "".join(re.findall(r"refusals: \{.*?\},$", text, re.M | re.S))
        worded.update(re.findall(r'"([a-z0-9-]+)":', text))
    return set(codes) - worded
