"""Garbling (NEERC 2009 G): count how often each number is written while a map turns the blocks of a matrix."""

lazy from exactgrid.garbling.answer import answer_chunks, format_answer
lazy from exactgrid.garbling.explanation.words import explain
lazy from exactgrid.garbling.picture import draw, draw_gif, draw_text
lazy from exactgrid.garbling.problem import Problem, format_problem, parse
lazy from exactgrid.garbling.solver.method import solve
lazy from exactgrid.garbling.testgen.cases import generate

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
