"""Airstrike (BZOJ 4626): count the walks of a dog that dodges missiles aimed ahead of it."""

from exactgrid.core.lazy import exports

__getattr__, __dir__ = exports(__name__)
