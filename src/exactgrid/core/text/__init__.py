"""Reading inputs, writing answers and comparing outputs."""
