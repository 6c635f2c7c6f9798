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
def parse(text):
    reader = Reader(text, STARS)
    rows = reader.grid(*reader.header(lambda h, w: require("h", h, 1) + require("w", w, 1)))
    reader.end()
    return Problem(rows)
def format_problem(problem):
    return f"{problem.rows.height} {problem.rows.width}\\n{problem.rows.text()}"
""",
    "answer.py": """
def format_answer(counts):
    return "".join(f"{count}\\n" for count in counts)
""",
    "solver.py": """
def solve(problem, progress=None):
    return [row.count("X") for row in problem.rows]
""",
    "judge.py": """
from exactgrid.core.text.comparing import compare_counts
def compare(problem, output, answer, solution=None):
    return compare_counts(output, answer, len(problem.rows), solution, str)
""",
    "cases.py": """
from exactgrid.testgen.generating import Cases
from exactgrid.core.limits import Limits
from exactgrid.stars.problem import Problem
def random(rng):
    return Problem(rng.rows(rng.size("rows", 1, rng.limits.rows), 5, "OX", [1, 1]))
CASES = Cases(Limits(rows=9), [Problem(["OO", "XO"])], [random], {"rows": "h"})
""",
    "description.py": """
from exactgrid.core.description import Description
from exactgrid.testgen.editing import with_fewer_lines
from exactgrid.core.limits import Limits
from exactgrid.stars import answer, cases, judge, problem, solver
class Stars(Description):
    name, title, source = "stars", "Stars", "a test"
    contest_limits = Limits(seconds=5, megabytes=256, rows=9)
    parse, format_problem = staticmethod(problem.parse), staticmethod(problem.format_problem)
    solve, scene = staticmethod(solver.solve), None
    def check_reach(self): pass
    def check_limits(self, stars): problem.check_limits(stars, self.limits)
    def answer_chunks(self, counts): yield answer.format_answer(counts).encode()
    def compare(self, stars, output, answer=None, time_limit=None):
        return judge.compare(stars, output, answer, lambda: self.answer_text(stars))
    def edits(self): return lambda stars: with_fewer_lines(stars.rows, problem.Problem), lambda stars: []
    def cases(self): return cases.CASES
""",
    "solutions/accepted/stars.py": "for _ in range(int(input().split()[0])): print(input().count('X'))",
    "statement.tex": "\\problemname{<<title>>}\n",
}
ENTRY = """
def stars():
    from exactgrid.stars.description import Stars
    return Stars
CATALOGUE["stars"] = stars
"""


def test_the_commands_take_a_new_problem(tmp_path):
    home = shutil.copytree(ROOT / "src" / "exactgrid", tmp_path / "exactgrid")
    (home / "stars" / "solutions" / "accepted").mkdir(parents=True)
    for name, text in FILES.items():
        (home / "stars" / name).write_text(text)
    with (home / "catalogue.py").open("a") as catalogue:
        catalogue.write(ENTRY)

    def python(*words, stdin=""):
        environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
        run = subprocess.run([sys.executable, *words], input=stdin.encode(), cwd=tmp_path, env=environment, stdout=-1)
        return run.stdout.decode().replace("\r\n", "\n")

    def exactgrid(command, *words, stdin=""):
        return python("-m", "exactgrid", command, "stars", *words, stdin=stdin)

    assert exactgrid("solve", stdin="2 3\nXOX\nOOO\n") == "2\n0\n"
    assert exactgrid("validate", stdin=exactgrid("generate", "--rows", "4")).startswith("ok")
    assert "input:\n1 1\nX\n" in exactgrid(
        "stress", "--", sys.executable, "-c", "print('0 ' * int(input().split()[0]))"
    )
    exactgrid("package", "out")
    assert python("-I", "-S", "out/submissions/accepted/stars.py", stdin="1 2\nXX\n") == "2\n"
