"""How the library solves airstrike. Start at `method.py`."""
