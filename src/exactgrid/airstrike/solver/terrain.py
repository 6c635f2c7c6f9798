"""The part of the grid that the dog can reach in time, and its straight runs."""

from __future__ import annotations

from array import array
from collections.abc import Sequence

from exactgrid.core.compute.memory import zeros

TYPE_CHECKING = False
if TYPE_CHECKING:
    from exactgrid.airstrike.problem import Problem
    from exactgrid.core.compute.memory import Numbers

LINE = 16  # counts in a cache line


class Terrain:
    """The least box of the grid that holds every cell within T steps of the dog. Its cells are numbered row by row.

    A box that is wider than high is *flipped* about its diagonal, so that a move down stays close in memory. `height`,
    `width`, `facing` and the cells' numbers are then those of the flipped box.

    `order` lists the `reachable` cells nearest first, and `distance` gives the steps to each entry of that list.
    No turn offers the dog more than `most_choices`.
    """

    def __init__(self, problem: Problem) -> None:
        grid = problem.rows
        most = min(len(grid.cells), 2 * problem.turns * (problem.turns + 1) + 1)
        self.order = zeros("i", most)
        self.distance = zeros("i", most)
        self.explore(bytearray(grid.cells), grid.height, grid.width, problem.start, problem.turns)
        self.crop(grid.width)
        self.facing = problem.facing ^ self.is_flipped
        self.runs = self.straight_runs()

    def explore(self, cells: bytearray, height: int, width: int, start: int, turns: int) -> None:
        """Breadth-first search, which blanks each cell as it finds it."""
        self.order[0] = start
        self.reachable = 1
        self.most_choices = 1
        done = 0
        while done < self.reachable and self.distance[done] < turns:
            cell = self.order[done]
            choices = 1
            for facing in range(4):
                row = cell // width + (facing == 0) - (facing == 2)
                column = cell % width + (facing == 1) - (facing == 3)
                if not (0 <= row < height and 0 <= column < width):
                    continue
                choices += cells[row * width + column] != ord("*")
                if cells[row * width + column] == ord("."):
                    cells[row * width + column] = 0
                    self.order[self.reachable] = row * width + column
                    self.distance[self.reachable] = self.distance[done] + 1
                    self.reachable += 1
            self.most_choices = max(self.most_choices, choices)
            done += 1

    def crop(self, grid_width: int) -> None:
        self.top = bottom = self.order[0] // grid_width
        self.left = right = self.order[0] % grid_width
        for index in range(self.reachable):
            row, column = self.order[index] // grid_width, self.order[index] % grid_width
            self.top, bottom = min(self.top, row), max(bottom, row)
            self.left, right = min(self.left, column), max(right, column)
        self.is_flipped = right - self.left > bottom - self.top
        self.height = max(bottom - self.top, right - self.left) + 1
        self.width = min(bottom - self.top, right - self.left) + 1
        self.cells = self.height * self.width
        for index in range(self.reachable):
            row, column = self.order[index] // grid_width - self.top, self.order[index] % grid_width - self.left
            self.order[index] = column * self.width + row if self.is_flipped else row * self.width + column

    def on_grid(self, counts: Sequence[int], height: int, width: int) -> list[list[int]]:
        """Counts by cell of the terrain, as the rows of the whole grid."""
        rows = [[0] * width for _ in range(height)]
        for row, line in enumerate(self.lines(counts), self.top):
            rows[row][self.left : self.left + len(line)] = line
        return rows

    def lines(self, counts: Sequence[int]) -> list[Sequence[int]]:
        """The same as the rows of the box, the right way round."""
        if self.is_flipped:
            return [counts[row :: self.width] for row in range(self.width)]
        return [counts[start : start + self.width] for start in range(0, self.cells, self.width)]

    def stride(self, facing: int) -> int:
        """How much a step in this facing adds to a cell's number."""
        step = 1 if facing % 2 else self.width
        return step if facing < 2 else -step

    def straight_runs(self) -> Numbers:
        """For each facing and cell, the length of the straight run of free cells that ends there."""
        runs = zeros("i", 4 * self.cells)
        for facing in range(4):
            base = facing * self.cells
            for index in range(self.reachable):
                runs[base + self.order[index]] = 1
            stride = self.stride(facing)
            first_column = 0 if facing == 1 else self.width - 1
            for index in range(self.cells):
                cell = index if stride > 0 else self.cells - 1 - index
                is_inside = cell % self.width != first_column if facing % 2 else 0 <= cell - stride < self.cells
                if is_inside and runs[base + cell]:
                    runs[base + cell] += runs[base + cell - stride]
        return runs


class ActiveRegion:
    """The terrain in blocks of `block_size` cells, with the part of each, from start to stop, that the dog has reached.

    The parts hold `area` cells together. They begin and end on whole cache lines, and only ever grow.
    """

    def __init__(self, terrain: Terrain, block_size: int) -> None:
        self.terrain = terrain
        self.block_size = block_size
        self.blocks = (terrain.cells + block_size - 1) // block_size
        self.starts = array("i", [terrain.cells]) * self.blocks
        self.stops = zeros("i", self.blocks)
        self.reached = self.area = 0

    def widen(self, turn: int) -> None:
        while self.reached < self.terrain.reachable and self.terrain.distance[self.reached] <= turn:
            cell = self.terrain.order[self.reached]
            self.reached += 1
            block = cell // self.block_size
            first = block * self.block_size
            start = cell - (cell - first) % LINE
            stop = min(start + LINE, first + self.block_size, self.terrain.cells)
            start, stop = min(start, self.starts[block]), max(stop, self.stops[block])
            self.area += stop - start - max(0, self.stops[block] - self.starts[block])
            self.starts[block] = start
            self.stops[block] = stop

    def block_after(self, shares: int, of: int) -> int:
        """The boundary between blocks that comes nearest to having this fraction of the area before it."""
        left = self.area // of * shares
        for block in range(self.blocks):
            cells = max(0, self.stops[block] - self.starts[block])
            if 2 * left < cells:
                return block
            left -= cells
        return self.blocks
