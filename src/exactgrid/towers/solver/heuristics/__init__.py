"""Ways to find cheap layouts. Nothing here proves anything."""
