"""Slot arithmetic. A cell's slots are consecutive, from power 0 to 9. Compiled code uses inline_slots.pxd."""


def at(cell: int, power: int) -> int:
    return 10 * cell + power


def cell_of(slot: int) -> int:
    return slot // 10


def power_of(slot: int) -> int:
    return slot % 10


def before(cell: int) -> int:
    """The number of slots before the cell's first."""
    return 10 * cell
