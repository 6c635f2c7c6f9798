"""Airstrike (BZOJ 4626): count the walks of a dog that dodges missiles aimed ahead of it."""

lazy from exactgrid.airstrike.answer import answer_chunks, format_answer
lazy from exactgrid.airstrike.explanation.words import explain
lazy from exactgrid.airstrike.picture import draw, draw_gif, draw_text
lazy from exactgrid.airstrike.problem import Problem, format_problem, parse
lazy from exactgrid.airstrike.solver.method import solve
lazy from exactgrid.airstrike.testgen.cases import generate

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
