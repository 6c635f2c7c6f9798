from exactgrid.airstrike.solver.remainders import JOIN_WORK as JOIN_WORK
from exactgrid.airstrike.solver.remainders import enough_moduli as enough_moduli
from exactgrid.airstrike.solver.remainders import true_counts as true_counts
