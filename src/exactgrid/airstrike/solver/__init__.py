"""How the library solves airstrike. Start at `method.py`. The stub names the parts that only true counts need."""

from exactgrid.core.lazy import exports

__getattr__, __dir__ = exports(__name__)
