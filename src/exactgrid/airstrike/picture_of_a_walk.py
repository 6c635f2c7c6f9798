"""One killed walk and its missiles, drawn turn by turn over the heat map."""

from itertools import islice
from typing import Any, ClassVar

from exactgrid.airstrike.problem import Problem
from exactgrid.airstrike.rules import Missile, Walk, killed_walks
from exactgrid.present.drawing import INK, MAX_FRAMES, PURPLE, VERMILION
from exactgrid.present.explaining import spot
from exactgrid.present.figures import Panel

ARROWS = "v>^<"  # by facing, as characters and as matplotlib markers
LONGEST_SIDE = 20  # of a grid on which a walk can be followed
CANDIDATES = 12
DOG: dict[str, Any] = {"color": "white", "markeredgecolor": INK, "markeredgewidth": 1.5}
MISSILE: dict[str, Any] = {"marker": "d", "color": PURPLE, "markeredgecolor": INK}
TARGET: dict[str, Any] = {"marker": "X", "color": PURPLE, "markeredgecolor": "white"}
HIT: dict[str, Any] = {"marker": "*", "color": VERMILION, "markeredgecolor": "white"}
CAPTION: dict[str, Any] = {"ha": "center", "fontsize": 9, "animated": True}


def killed_walk_to_show(problem: Problem) -> Walk | None:
    """Of the first few, the one whose missile flies longest. None unless every turn gets a frame."""
    if problem.turns > MAX_FRAMES or max(problem.rows.height, problem.rows.width) > LONGEST_SIDE:
        return None
    walks = islice(killed_walks(problem, None), CANDIDATES)
    return max(walks, key=lambda walk: walk.killer.lead if walk.killer else 0, default=None)


class Flight:
    LEGEND: ClassVar = {"a dog that dies": {"marker": ">", **DOG}, "missile": MISSILE, "its target": TARGET}

    def __init__(self, panel: Panel, walk: Walk) -> None:
        assert walk.killer is not None
        self.panel, self.walk, self.killer = panel, walk, walk.killer
        self.size = min(16.0, 0.6 * panel.cell_points)
        self.shift = 0.27 if panel.cell_points > 30 else 0  # clear of the cells' numbers
        self.artists: list[Any] = []

    def show(self, turn: int) -> None:
        """The state at the end of this turn. After the hit, that stays on show."""
        while self.artists:
            self.artists.pop().remove()
        turn = min(turn, self.killer.landing)
        self.plot([self.place(cell) for cell in self.walk.cells[: turn + 1]], color="white", linewidth=2)
        for missile in self.walk.missiles[:turn]:
            if missile.target is not None and turn <= missile.landing:
                self.show_missile(missile, missile.target, turn)
        here = [self.place(self.walk.cells[turn])]
        if turn < self.killer.landing:
            self.plot(here, marker=ARROWS[self.walk.facings[turn]], markersize=self.size, **DOG)
        else:
            self.plot(here, markersize=2 * self.size, **HIT)
        self.artists.append(self.panel.axes.figure.text(0.5, self.caption_height(), self.caption(turn), **CAPTION))

    def show_missile(self, missile: Missile, target: int, turn: int) -> None:
        (x, y), (end_x, end_y) = self.place(missile.origin), self.place(target)
        flown = (turn - missile.turn + 1) / (missile.lead + 1)
        now = x + flown * (end_x - x), y + flown * (end_y - y)
        self.plot([now, (end_x, end_y)], color=PURPLE, linestyle=":", linewidth=2)
        self.plot([(end_x, end_y)], markersize=0.9 * self.size, **TARGET)
        self.plot([now], markersize=0.6 * self.size, **MISSILE)

    def caption(self, turn: int) -> str:
        killer, width = self.killer, self.panel.width
        if turn < killer.turn:
            return "one walk, with the missiles that it draws"
        origin, target = spot(killer.origin, width), spot(self.walk.cells[killer.landing], width)
        fate = "will land" if turn < killer.landing else "kills the dog"
        return f"the missile launched in turn {killer.turn} from {origin} {fate} on {target} in turn {killer.landing}"

    def caption_height(self) -> float:
        return float(self.panel.axes.get_position().y1 + 0.02)

    def place(self, cell: int) -> tuple[float, float]:
        x, y = self.panel.place(cell)
        return x, y + self.shift

    def plot(self, points: list[tuple[float, float]], **style: Any) -> None:
        self.artists += self.panel.axes.plot(*zip(*points), animated=True, clip_on=False, zorder=6, **style)
