"""Garbling (NEERC 2009 G): count how often each number is written while a map turns the blocks of a matrix."""

from exactgrid.core.lazy import exports

__getattr__, __dir__ = exports(__name__)
