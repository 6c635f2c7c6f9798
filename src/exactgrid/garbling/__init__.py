"""Garbling (NEERC 2009 G): count how often each number is written while a map turns the blocks of a matrix."""

from exactgrid.core.lazy import lazy_attributes
from exactgrid.garbling.problem import Problem, format_problem, parse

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
    from exactgrid.garbling.answer import answer_chunks, format_answer
    from exactgrid.garbling.explanation.words import explain
    from exactgrid.garbling.picture import draw, draw_gif, draw_text
    from exactgrid.garbling.solver.method import solve
    from exactgrid.garbling.testgen.cases import generate
else:
    __getattr__, __dir__ = lazy_attributes(
        __name__,
        answer="answer_chunks format_answer",
        picture="draw draw_gif draw_text",
        **{"testgen.cases": "generate", "explanation.words": "explain", "solver.method": "solve"},
    )
