"""`stress`: looking for a failure, shrinking it, and naming its likely cause."""
