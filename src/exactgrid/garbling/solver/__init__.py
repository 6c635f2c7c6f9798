"""How the library solves garbling. Start at `method.py`."""
