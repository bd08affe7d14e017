"""Prints the definitions under the current directory, as Python's own parser sees them."""

import ast
import json
import pathlib
import warnings

warnings.simplefilter("ignore")
definitions = []
for path in sorted(pathlib.Path().rglob("*.py")):
    try:
        tree = ast.parse(path.read_bytes())
    except SyntaxError:
        continue
    for node in ast.walk(tree):
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            definitions.append({"name": node.name, "file": path.as_posix(), "line": node.lineno, "end": node.end_lineno})
print(json.dumps(definitions))
