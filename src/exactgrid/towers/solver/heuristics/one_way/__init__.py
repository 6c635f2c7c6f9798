"""The search for one-way layouts on a large field. Start at `population.py`."""
