"""Prints the definitions and call sites under the current directory, as Python's own parser sees them."""

import ast
import json
import pathlib
import warnings

warnings.simplefilter("ignore")
definitions, calls = [], []
for path in sorted(pathlib.Path().rglob("*.py")):
    try:
        tree = ast.parse(path.read_bytes())
    except SyntaxError:
        continue
    file = path.as_posix()
    for node in ast.walk(tree):
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            definitions.append({"name": node.name, "file": file, "line": node.lineno, "end": node.end_lineno})
        elif isinstance(node, ast.Call) and isinstance(node.func, (ast.Name, ast.Attribute)):
            name = node.func.id if isinstance(node.func, ast.Name) else node.func.attr
            calls.append({"name": name, "file": file, "line": node.func.end_lineno})
print(json.dumps({"definitions": definitions, "calls": calls}))
