"""The directions of docs/architecture.md hold for every import in the package."""

import ast
import re

from tests.support import PROBLEMS, ROOT

SOURCE = ROOT / "src" / "exactgrid"
FLOORS = [["core"], ["testgen", "present", "running"], PROBLEMS, ["catalogue"], ["judging"], ["cli"], ["__main__"]]
IN_CORE = [["errors", "lazy", "files", "verdicts"], ["compute"], ["text"], ["record"], ["limits"], ["description"]]
IN_JUDGING = [["inputs", "validating"], ["checking", "marking"], ["stress_testing", "export"]]
IN_A_PROBLEM = [
    ["problem"],
    ["rules", "counts"],
    ["answer"],
    ["solver"],
    ["referee"],
    ["judge"],
    ["testgen", "picture_of_a_walk"],
    ["picture", "explanation", "description"],
]
IN_TOWERS_SOLVER = [["model"], ["bounds", "heuristics"], ["search"], ["method"]]
ORDERS = {
    (): FLOORS,
    ("core",): IN_CORE,
    ("judging",): IN_JUDGING,
    **{(name,): IN_A_PROBLEM for name in PROBLEMS},
    ("towers", "solver"): IN_TOWERS_SOLVER,
}


def modules():
    return [path for path in SOURCE.rglob("*.py") if "solutions" not in path.parts and path.stem != "__init__"]


def own_imports(node):
    """Without those for the type checker alone."""
    if isinstance(node, ast.ImportFrom) and node.module.startswith("exactgrid"):
        yield from (f"{node.module}.{alias.name}" for alias in node.names)
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from own_imports(child)


def crossings():
    """For each import: the folder in which the two paths part, the part that imports, and the part imported."""
    for path in modules():
        names = list(own_imports(ast.parse(path.read_bytes())))
        if path.with_suffix(".pxd").exists():
            names += re.findall(r"from (exactgrid\S+) cimport", path.with_suffix(".pxd").read_text("utf-8"))
        here = path.relative_to(SOURCE).with_suffix("").parts
        for there in (name.split(".")[1:] for name in names if name != "exactgrid.__version__"):
            for depth, (ours, theirs) in enumerate(zip(here, there)):
                if ours != theirs:
                    yield here[:depth], ours, theirs
                    break


def test_each_import_points_down():
    found = {crossing for crossing in crossings() if crossing[0] in ORDERS}
    levels = {
        folder: {part: at for at, parts in enumerate(order) for part in parts} for folder, order in ORDERS.items()
    }
    assert [
        crossing for crossing in found if levels[crossing[0]][crossing[1]] <= levels[crossing[0]][crossing[2]]
    ] == []
    assert {folder for folder, _, _ in found} == set(ORDERS)


def test_the_tools_reach_a_problem_only_through_its_description():
    assert [(ours, theirs) for folder, ours, theirs in crossings() if not folder and theirs in PROBLEMS] == []
    for path in modules():
        if path.parts[len(SOURCE.parts)] not in PROBLEMS and path.stem not in ("catalogue", "formats"):
            strings = {node.value for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Constant)}
            assert not strings & set(PROBLEMS), path


def test_our_own_modules_are_never_imported_inside_a_function():
    for path in modules():
        for node in ast.walk(ast.parse(path.read_bytes())):
            assert not (isinstance(node, ast.FunctionDef) and list(own_imports(node))), path
