"""Single moves, played by the rules: on the whole matrix, or following one number."""

from collections.abc import Iterator
from typing import NamedTuple

from exactgrid.garbling.problem import Problem

TURNS = {"L": "anticlockwise", "R": "clockwise", "N": "no turn"}
QUARTERS = {"L": -1, "R": 1, "N": 0}  # clockwise


class Move(NamedTuple):
    cell: int  # the top left corner of its block
    letter: str
    written: int
    matrix: list[int]  # afterwards


def block_at(cell: int, width: int) -> list[int]:
    """Its four cells, clockwise."""
    return [cell, cell + 1, cell + width + 1, cell + width]


def turn(matrix: list[int], cell: int, letter: str, width: int) -> None:
    """The block whose top left corner is this cell."""
    if letter != "N":
        a, b, c, d = block_at(cell, width)[:: -QUARTERS[letter]]
        matrix[a], matrix[b], matrix[c], matrix[d] = matrix[b], matrix[c], matrix[d], matrix[a]


def play(problem: Problem) -> Iterator[Move]:
    """The moves from the first on, for ever. They all give the same list as their matrix, and change it."""
    matrix = list(range(1, problem.height * problem.width + 1))
    while True:
        for move, letter in enumerate(problem.rows.cells.decode()):
            cell = move + move // (problem.width - 1)
            written = matrix[cell]
            turn(matrix, cell, letter, problem.width)
            yield Move(cell, letter, written, matrix)


def follow(problem: Problem, cell: int) -> tuple[int, list[int]]:
    """For the number that starts a pass in this cell: where it ends the pass, and the moves, from 1, that write it."""
    width, letters = problem.width, problem.rows.cells
    writes, last = [], -1
    while True:
        row, column = divmod(cell, width)
        for up, left, corner in (1, 1, 2), (1, 0, 3), (0, 1, 1), (0, 0, 0):  # its blocks, in the order of their moves
            move = (row - up) * (width - 1) + column - left
            if 0 <= row - up < problem.height - 1 and 0 <= column - left < width - 1 and move > last:
                writes += [move + 1] * (corner == 0)
                block = block_at(cell - up * width - left, width)
                cell, last = block[(corner + QUARTERS[chr(letters[move])]) % 4], move
                break
        else:
            return cell, writes
