"""Radio towers (Codeforces Gym 104248 K): the cheapest layout in which every building can signal every other."""

from exactgrid.core.lazy import lazy_attributes
from exactgrid.towers.problem import Problem, format_problem, parse

__all__ = [
    "Interrupted",
    "Layout",
    "OutOfMemory",
    "Problem",
    "answer_chunks",
    "draw",
    "draw_gif",
    "draw_text",
    "explain",
    "format_answer",
    "format_problem",
    "generate",
    "parse",
    "solve",
]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exactgrid.towers.answer import Layout, answer_chunks, format_answer
    from exactgrid.towers.explanation.words import explain
    from exactgrid.towers.picture import draw, draw_gif, draw_text
    from exactgrid.towers.solver.method import Interrupted, OutOfMemory, solve
    from exactgrid.towers.testgen.cases import generate
else:
    __getattr__, __dir__ = lazy_attributes(
        __name__,
        answer="Layout answer_chunks format_answer",
        picture="draw draw_gif draw_text",
        **{
            "testgen.cases": "generate",
            "explanation.words": "explain",
            "solver.method": "Interrupted OutOfMemory solve",
        },
    )
