"""What the problems' test generators share, and the choice of a package's tests and a stress run's order."""
