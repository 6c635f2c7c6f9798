"""Exact solvers for three contest problems on grids: `airstrike`, `garbling` and `towers`."""

from exactgrid.core.errors import InputError

__all__ = ["InputError"]
__version__ = "0.3.0"
