"""Radio towers (Codeforces Gym 104248 K): the cheapest layout in which every building can signal every other."""

lazy from exactgrid.towers.answer import Layout, answer_chunks, format_answer
lazy from exactgrid.towers.explanation.words import explain
lazy from exactgrid.towers.picture import draw, draw_gif, draw_text
lazy from exactgrid.towers.problem import Problem, format_problem, parse
lazy from exactgrid.towers.solver.method import Interrupted, OutOfMemory, solve
lazy from exactgrid.towers.testgen.cases import generate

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
