"""A package's validators: single files for Python 3.9 and later, joined from our own modules.

Each module comes whole, but without docstrings, comments or types. Its top-level names must not clash with another's,
and only the imports at its top level that are not lazy are followed.
"""

import ast
from collections.abc import Iterator
from pathlib import Path

from exactgrid import __version__
from exactgrid.core.description import Description

ROOT = Path(__file__).parents[3]

INPUT_VALIDATOR = '''"""Exits 42 if standard input is a legal test of {title}, and 43 if not. {origin}

Usage: [max_SIZE=K ...] < input.
"""
import sys
from exactgrid.core.errors import InputError
from exactgrid.core.limits import Limits
from {package}.problem import check_limits, format_problem, parse
from exactgrid.judging.validating import strict_reading

if __name__ == "__main__":
    flags = dict(flag[len("max_") :].split("=") for flag in sys.argv[1:] if flag.startswith("max_"))
    limits = Limits({sizes}).changed(**{{size: int(most) for size, most in flags.items()}})
    try:
        check_limits(strict_reading(sys.stdin.buffer.read(), parse, format_problem), limits)
    except InputError as error:
        print(error, file=sys.stderr)
        sys.exit(43)
    sys.exit(42)
'''

OUTPUT_VALIDATOR = '''"""Judges an output for {title}. {origin}

Usage: input answer feedback_dir [RULE=CHOICE ...] < output.
Exits 42 to accept and 43 to reject. Anything else blames the jury.
"""
import sys
from pathlib import Path
from exactgrid.core.verdicts import Status
from {package}.judge import compare
from {package}.problem import parse

if __name__ == "__main__":
    contents = Path(sys.argv[1]).read_bytes(), sys.stdin.buffer.read(), Path(sys.argv[2]).read_bytes()
    test, output, answer = (content.decode(errors="replace") for content in contents)
    rules = {rules}
    rules.update(flag.split("=", 1) for flag in sys.argv[4:] if flag.partition("=")[0] in rules and "=" in flag)
    verdict = compare(parse(test), output, answer, **rules)
    Path(sys.argv[3], "judgemessage.txt").write_text(f"{{verdict}}\\n", "utf-8")
    sys.exit(42 if verdict else 3 if verdict.status == Status.FAILED else 43)
'''


def validator(template: str, description: Description) -> str:
    script = template.format(
        package=description.package,
        title=description.title,
        origin=f"Assembled by exactgrid {__version__}.",
        rules=description.rules,
        sizes=", ".join(f"{size}={most}" for size, most in description.limits.sizes().items()),
    )
    return assemble(script).encode("ascii", "backslashreplace").decode()  # only string literals hold anything else


class Stripper(ast.NodeTransformer):
    """Removes what only a reader or a type checker needs. A class keeps its annotations, which may declare fields."""

    def visit_Expr(self, node: ast.Expr) -> ast.stmt | None:
        return None if isinstance(node.value, ast.Constant) else node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt | None:
        return None if node.is_lazy else node

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        return node.orelse if ast.unparse(node.test) == "TYPE_CHECKING" else node

    def visit_Assign(self, node: ast.Assign) -> ast.stmt | None:
        return None if ast.unparse(node.targets[0]) == "TYPE_CHECKING" else node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.stmt:
        return node if node.simple or not node.value else ast.Assign([node.target], node.value, lineno=node.lineno)

    def visit_TypeAlias(self, _: ast.TypeAlias) -> None:
        return None

    def visit_arg(self, node: ast.arg) -> ast.arg:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns, node.type_params = None, []
        return self.generic_visit(node)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)) and not node.body:
            node.body = [ast.Pass()]
        return node


def path_of(module: str) -> Path:
    return ROOT.joinpath(*module.split(".")).with_suffix(".py")


def names_bound(statement: ast.stmt) -> list[str]:
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return [statement.name]
    if isinstance(statement, (ast.Import, ast.ImportFrom)):
        return [alias.asname or alias.name for alias in statement.names]
    return [node.id for node in ast.walk(statement) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]


class Assembly:
    def __init__(self) -> None:
        self.modules: set[str] = set()
        self.meanings: dict[str, tuple[str, str]] = {}  # the module and the text that first define each name

    def statements(self, module: str, source: str) -> Iterator[str]:
        """The module's code, in which each import from the package gives way to what it imports."""
        for statement in Stripper().visit(ast.parse(source)).body:
            home = statement.module or "" if isinstance(statement, ast.ImportFrom) else ""
            if home.split(".")[0] == "exactgrid":
                if home not in self.modules:
                    self.modules.add(home)
                    yield from self.statements(home, path_of(home).read_text("utf-8"))
            elif home:
                for alias in statement.names:
                    yield from self.once(module, ast.ImportFrom(home, [alias], 0))
            else:
                yield from self.once(module, statement)

    def once(self, module: str, statement: ast.stmt) -> Iterator[str]:
        """The statement's text, unless another module has just the same."""
        text, names = ast.unparse(statement), names_bound(statement)
        rivals = [name for name in names if self.meanings.setdefault(name, (module, text))[0] != module]
        for name in rivals:
            if self.meanings[name][1] != text:
                raise RuntimeError(f"{module} cannot share a file with {self.meanings[name][0]}: both define {name}")
        if not rivals:
            yield text


def assemble(script: str) -> str:
    """Make a script that imports from exactgrid stand alone. It begins with a docstring, which is kept."""
    docstring = ast.get_source_segment(script, ast.parse(script).body[0])
    code = "\n".join(Assembly().statements("the script", f"from __future__ import annotations\n{script}"))
    return f"{docstring}\n{code}\n"
