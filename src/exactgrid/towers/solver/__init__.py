"""How the library solves towers. Start at `method.py`. The stub names the parts that a contest input never needs."""

from exactgrid.core.lazy import exports

__getattr__, __dir__ = exports(__name__)
