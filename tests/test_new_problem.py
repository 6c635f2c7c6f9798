"""A fourth problem, added as docs/architecture.md says: one package and its entry in the catalogue."""

import os
import shutil
import subprocess
import sys

from tests.support import ROOT

FILES = {
    "__init__.py": "",
    "problem.py": """
from exactgrid.core.errors import require
from exactgrid.core.text.formats import Format
from exactgrid.core.text.grid import Grid
from exactgrid.core.text.reading import Reader
from exactgrid.core.record import Record
STARS = Format("stars", header="h w", alphabet="OX")
class Problem(Record):
    FIELDS = ("rows",)
    def __init__(self, rows):
        super().__init__(rows=Grid.of(rows, STARS.alphabet))
def check_limits(problem, limits):
    require("h", problem.rows.height, 1, limits.rows)
    require("stars", problem.rows.text().count("X"), 0, limits.stars)
def parse(text):
    reader = Reader(text, STARS)
    rows = reader.grid(*reader.header(lambda h, w: require("h", h, 1) + require("w", w, 1)))
    reader.end()
    return Problem(rows)
def format_problem(problem):
    return f"{problem.rows.height} {problem.rows.width}\\n{problem.rows.text()}"
""",
    "answer.py": """
def answer_chunks(counts):
    return (b"%d\\n" % count for count in counts)
""",
    "solver/method.py": """
def solve(problem, progress=None):
    return [row.count("X") for row in problem.rows]
""",
    "judge.py": """
from exactgrid.core.text.comparing import compare_counts
def compare(problem, output, answer, solution=None):
    return compare_counts(output, answer, len(problem.rows), solution, str)
""",
    "testgen/cases.py": """
from exactgrid.testgen.generating import Cases
from exactgrid.core.limits import Limits
from exactgrid.stars.problem import Problem
def random(rng):
    return Problem(rng.rows(rng.size("rows", 1, rng.limits.rows), 5, "OX", [1, 1]))
CASES = Cases(Limits(rows=9), [Problem(["OO", "XO"])], [random], {"rows": "h"})
""",
    "testgen/edits.py": """
from exactgrid.stars.problem import Problem
from exactgrid.testgen.editing import with_fewer_lines
def smaller(stars): return with_fewer_lines(stars.rows, Problem)
def plainer(stars): return []
""",
    "description.py": """
from exactgrid.core.description import Description
from exactgrid.core.limits import Limits
class Stars(Description):
    name, title, source = "stars", "Stars", "a test"
    contest_limits = Limits(seconds=5, megabytes=256, rows=9, stars=45)
""",
    "solutions/accepted/stars.py": "for _ in range(int(input().split()[0])): print(input().count('X'))",
    "statement.tex": "\\problemname{<<title>>}\n",
}


def test_the_commands_take_a_new_problem(tmp_path):
    home = shutil.copytree(ROOT / "src" / "exactgrid", tmp_path / "exactgrid")
    for name, text in FILES.items():
        (home / "stars" / name).parent.mkdir(parents=True, exist_ok=True)
        (home / "stars" / name).write_text(text)
    with (home / "catalogue.py").open("a") as catalogue:
        catalogue.write('CATALOGUE.append("stars")')

    def python(*words, stdin=""):
        environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
        run = subprocess.run([sys.executable, *words], input=stdin.encode(), cwd=tmp_path, env=environment, stdout=-1)
        return run.stdout.decode().replace("\r\n", "\n")

    def exactgrid(command, *words, stdin=""):
        return python("-m", "exactgrid", command, "stars", *words, stdin=stdin)

    assert exactgrid("solve", stdin="2 3\nXOX\nOOO\n") == "2\n0\n"
    assert exactgrid("validate", stdin=exactgrid("generate", "--rows", "4")).startswith("ok")
    assert exactgrid("validate", "--max-stars", "1", stdin="1 2\nXX\n") == ""
    assert exactgrid("validate", "--max-stars", "2", stdin="1 2\nXX\n").startswith("ok")
    assert "input:\n1 1\nX\n" in exactgrid(
        "stress", "--", sys.executable, "-c", "print('0 ' * int(input().split()[0]))"
    )
    exactgrid("package", "out")
    assert python("-I", "-S", "out/submissions/accepted/stars.py", stdin="1 2\nXX\n") == "2\n"
