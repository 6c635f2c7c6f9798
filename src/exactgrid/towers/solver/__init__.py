"""How the library solves towers. Start at `method.py`."""
