"""Tools for contestants and problem setters, written once for any problem. Each takes a problem's name first."""

from exactgrid.core.lazy import exports

__getattr__, __dir__ = exports(__name__)
