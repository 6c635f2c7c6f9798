"""The one loop that uses both bounds and layouts, and the choice of what to hand it."""
