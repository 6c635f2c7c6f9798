"""The one loop that uses both bounds and layouts."""
