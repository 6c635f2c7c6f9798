"""Radio towers (Codeforces Gym 104248 K): the cheapest layout in which every building can signal every other."""

from exactgrid.core.lazy import exports

__getattr__, __dir__ = exports(__name__)
