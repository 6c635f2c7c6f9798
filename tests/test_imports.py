import re

from tests.support import ROOT

TOWERS = ROOT / "src" / "exactgrid" / "towers"
LEVELS = {"model": 0, "bounds": 1, "layouts": 1, "bounds.lp": 2, "search": 3, "solver": 4}


def room_of(module):
    return max((room for room in LEVELS if f"{module}.".startswith(f"{room}.")), key=len, default=None)


def test_each_import_points_down_the_layout():
    crossings = set()
    for path in [*TOWERS.rglob("*.py"), *TOWERS.rglob("*.pxd")]:
        room = room_of(".".join(path.relative_to(TOWERS).with_suffix("").parts))
        for module in re.findall(r"from exactgrid\.towers\.(\S+) c?import", path.read_text("utf-8")) if room else []:
            if room_of(module) is None:
                assert module in ("answer", "network", "problem") and LEVELS[room] >= LEVELS["search"], path
            elif room_of(module) != room:
                assert LEVELS[room_of(module)] < LEVELS[room], f"{path} imports {module}"
                crossings.add((room, room_of(module)))
    assert {("solver", "search"), ("search", "layouts"), ("bounds.lp", "bounds"), ("bounds", "model")} <= crossings
