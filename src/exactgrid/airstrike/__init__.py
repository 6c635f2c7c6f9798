"""Airstrike (BZOJ 4626): count the walks of a dog that dodges missiles aimed ahead of it."""

from exactgrid.airstrike.problem import Problem, format_problem, parse
from exactgrid.core.lazy import lazy_attributes

__all__ = [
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
    from exactgrid.airstrike.answer import answer_chunks, format_answer
    from exactgrid.airstrike.explanation.words import explain
    from exactgrid.airstrike.picture import draw, draw_gif, draw_text
    from exactgrid.airstrike.solver.method import solve
    from exactgrid.airstrike.testgen.cases import generate
else:
    __getattr__, __dir__ = lazy_attributes(
        __name__,
        answer="answer_chunks format_answer",
        picture="draw draw_gif draw_text",
        **{"testgen.cases": "generate", "explanation.words": "explain", "solver.method": "solve"},
    )
