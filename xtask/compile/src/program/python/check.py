# Usage: check.py COPY CUSTOMIZER PRODUCTS ORIGINAL
#
# Checks a program's syntax, and prints a line of KIND LINE WHAT for each thing that a judge could
# object to. In PRODUCTS it leaves the completed sitecustomize.py, and the interpreter's own path,
# because launchers such as pyenv's cost more than a small run. It must itself run on Python 3.5.
import ast
import os
import sys
import warnings
from importlib.util import decode_source, find_spec

NEWER_SYNTAX = {
    "JoinedStr": "f-strings",
    "AnnAssign": "annotations of variables",
    "NamedExpr": "operator :=",
    "Match": "match statement",
    "TypeAlias": "type statement",
}
NEWER_LIBRARY = (
    "dataclasses graphlib math.isqrt math.comb math.perm math.prod math.dist math.lcm "
    "functools.cache itertools.pairwise itertools.batched random.choices"
)


def note(kind: str, node: ast.AST, what: str) -> None:
    print(kind, getattr(node, "lineno", 1), ascii(what)[1:-1])


def library_names(node: ast.AST) -> "list[str]":
    """The modules that it imports, and their members that it names."""
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom) and node.module and not node.level:
        return [node.module + "." + alias.name for alias in node.names] + [node.module]
    if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
        return [node.value.id + "." + node.attr]
    return []


def is_neighbour(module: str, folder: str) -> bool:
    """Whether it lies beside the program. As on a judge, the standard library comes first."""
    path = os.path.join(folder, module)
    if module == "__main__" or not (os.path.isfile(path + ".py") or os.path.isdir(path)):
        return False
    spec = find_spec(module)
    return spec is None or "-packages" in (spec.origin or "")


def newer_syntax(node: ast.AST, lines: "list[bytes]") -> "str | None":
    if isinstance(node, ast.expr) and type(node).__name__ == "Constant":
        # Some versions give a wrong place for what is inside an f-string.
        line = lines[min(node.lineno, len(lines)) - 1]
        written = line[node.col_offset : node.end_col_offset]
        if written[:1].isdigit() and b"_" in written:
            return "underscores in numbers"
    if isinstance(node, (ast.FunctionDef, ast.Lambda)) and getattr(node.args, "posonlyargs", None):
        return "/ among parameters"
    return NEWER_SYNTAX.get(type(node).__name__)


def review(text: str, folder: str) -> bool:
    """Prints the notes, and returns whether the program imports a neighbour."""
    lines, has_neighbour = text.encode().split(b"\n"), False
    nodes = sorted(ast.walk(ast.parse(text)), key=lambda node: getattr(node, "lineno", 0))
    for node in nodes:
        syntax = newer_syntax(node, lines)
        if syntax:
            note("syntax", node, syntax)
        for name in library_names(node):
            module = name.split(".")[0]
            if not isinstance(node, ast.Attribute) and is_neighbour(module, folder):
                note("neighbour", node, module + " from its own folder")
                has_neighbour = True
            elif name in NEWER_LIBRARY.split():
                note("library", node, name)
    return has_neighbour


def main(copy: str, customizer: str, products: str, original: str) -> None:
    sys.tracebacklimit = 0
    warnings.simplefilter("ignore")
    with open(copy, "rb") as stream:
        source = stream.read()
    try:
        text = decode_source(source)
    except (SyntaxError, UnicodeError):
        # `compile` overlooks a comment's bytes. A run refuses them at once, in the best words.
        import subprocess

        sys.exit(subprocess.call([sys.executable, copy]) or 1)
    compile(source, copy, "exec")
    has_neighbour = review(text, os.path.dirname(os.path.realpath(original)))

    call = "search_library_first" + ascii((original, has_neighbour))
    with open(customizer) as start, open(os.path.join(products, "sitecustomize.py"), "w") as whole:
        whole.write(start.read() + call + "\n")
    with open(os.path.join(products, "interpreter"), "wb") as path:
        path.write(sys.executable.encode("utf-8", "surrogatepass"))


main(*sys.argv[1:])
