"""A layout that the caller gives to start from."""

from exactgrid.core.errors import InputError
from exactgrid.towers.answer import layout_text
from exactgrid.towers.problem import Problem
from exactgrid.towers.rules import Network, malformed_layout, read_powers
lazy from exactgrid.towers.answer import AnyLayout


def boxed_start(problem: Problem, links: str, start: AnyLayout, rows: range, columns: range) -> bytes:
    """Its powers in a box around the buildings, with each tower outside moved to the box's nearest cell."""
    text = layout_text(start)
    fault = malformed_layout(problem, text) or Network(problem, read_powers(text), links).fault()
    if fault:
        raise InputError(f"the start is no valid layout: {fault}")
    powers = bytearray(len(rows) * len(columns))
    for cell, power in enumerate(read_powers(text)):
        row, column = divmod(cell, problem.rows.width)
        place = nearest(rows, row) * len(columns) + nearest(columns, column)
        powers[place] = max(powers[place], power)
    return bytes(powers)


def nearest(span: range, line: int) -> int:
    return min(max(0, line - span.start), len(span) - 1)
