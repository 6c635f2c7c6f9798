"""Simulated annealing of a one-way layout or a part of it, in one window after another."""

from __future__ import annotations

from exactgrid.core.compute.memory import zeros
from exactgrid.core.compute.threads import nogil
from exactgrid.towers.solver.heuristics.one_way.moves import Moves
from exactgrid.towers.solver.heuristics.one_way.window import Window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cython import nogil  # type: ignore[import-untyped, no-redef]

    from exactgrid.towers.solver.heuristics.one_way.chains import Chains
    from exactgrid.towers.solver.model.effort import Effort

WINDOW_MOVES = 5  # for each tower of the focus in it, before the next window opens
MOVE_STEPS = 1500


class Cooler:
    def __init__(self, chains: Chains, effort: Effort, seed: int) -> None:
        self.field, self.effort, self.window = chains.field, effort, Window(chains, effort)
        self.moves = Moves(self.window, seed)
        self.centres = zeros("i", self.field.cells + 1)

    def cool(self, powers: bytes, focus: bytes, moves: int, hot: float, cold: float, link: tuple[int, int]) -> bytes:
        """The layout after so many moves for each tower in the `focus`, a mask of cells.

        Unless it is (-1, -1), the `link` passes a signal between two towers for free, and the result may need it.
        """
        for cell in range(self.field.cells):
            self.window.layout[cell] = powers[cell]
        self.window.sender, self.window.receiver = link
        with nogil:
            count = self.list_centres(focus)
            total = left = moves * count
            while left > 0 and count:
                self.window.open(self.centres[self.moves.random(count)])
                batch = self.window.links.count // 4  # so that opening it costs little beside the moves
                for site in range(self.window.used):
                    batch += WINDOW_MOVES * focus[self.window.cell[site]]
                heat = max(0.0, left - 0.5 * batch) / total
                self.walk(focus, batch, cold + (hot - cold) * heat * heat)
                self.window.close()
                self.effort.spend(batch * MOVE_STEPS)
                left, count = left - batch, self.list_centres(focus)
        return bytes(self.window.layout)

    def list_centres(self, focus: bytes) -> int:
        count = 0
        for cell in range(self.field.cells):
            self.centres[count] = cell
            count += focus[cell] & (self.window.layout[cell] > 0)
        return count

    def walk(self, focus: bytes, moves: int, temperature: float) -> None:
        """It ends early if the focus has hardly a tower left."""
        for _ in range(64 * moves):
            centre = self.moves.random(self.window.used)
            if self.window.power[centre] and focus[self.window.cell[centre]]:
                self.moves.try_move(centre, temperature)
                moves -= 1
                if not moves:
                    break
