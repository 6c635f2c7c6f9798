"""Garbling: a pass over the map is a permutation of the cells, so each number goes round a cycle.

Play one pass, to learn where the number in each cell goes and how often it is written on the way. In n moves a number
makes some whole laps of its cycle, a few more passes, and part of one last pass. For the next number on the cycle,
those few passes are the same but for the first and the last, so a sliding sum gives all the counts.

It takes O(r * c) steps, and one division of a long number for each cycle.
"""

import sys

MODULUS = 100_000


def play_pass(rows: list[str], extra_moves: int) -> tuple[list[int], list[int], list[int]]:
    """The matrix after one pass, and each number's writes in all of it and in its first `extra_moves` moves."""
    width = len(rows[0]) + 1
    matrix = list(range((len(rows) + 1) * width))  # numbered from 0, so a number is the cell where it starts
    writes = [0] * len(matrix)
    for move, letter in enumerate("".join(rows)):
        if move == extra_moves:
            extra_writes = writes.copy()
        top = move + move // (width - 1)  # no move starts in the last column
        number, below = matrix[top], top + width
        writes[number] += 1
        if letter == "R":
            matrix[top], matrix[below], matrix[below + 1] = matrix[below], matrix[below + 1], matrix[top + 1]
            matrix[top + 1] = number
        elif letter == "L":
            matrix[top], matrix[top + 1], matrix[below + 1] = matrix[top + 1], matrix[below + 1], matrix[below]
            matrix[below] = number
    return matrix, writes, extra_writes


def count_writes(rows: list[str], moves: int) -> list[int]:
    passes, extra_moves = divmod(moves, len(rows) * len(rows[0]))
    came_from, writes, extra_writes = play_pass(rows, extra_moves)
    counts = [-1] * len(writes)
    for start, cell in enumerate(came_from):
        if counts[start] >= 0:
            continue
        cycle, lap_writes = [start], writes[start]
        while cell != start:
            cycle.append(cell)
            lap_writes += writes[cell]
            cell = came_from[cell]
        cycle.reverse()  # now a pass takes each cell's number to the next cell
        laps, rest = divmod(passes, len(cycle))
        total = laps % MODULUS * lap_writes
        for cell in cycle[:rest]:
            total += writes[cell]
        for ahead, cell in enumerate(cycle, rest - len(cycle)):  # a negative index wraps round the cycle
            last = cycle[ahead]  # where this cell's number stands after all the whole passes
            counts[cell] = (total + extra_writes[last]) % MODULUS
            total += writes[last] - writes[cell]
    return counts


if __name__ == "__main__":
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)  # or int() would refuse an n of more than 4,300 digits
    _height, _width, n, *letters = sys.stdin.read().split()
    print("\n".join(map(str, count_writes(letters, int(n)))))
