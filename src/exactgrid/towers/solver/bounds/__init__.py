"""Ways to raise a lower bound."""
