"""What the solvers compute with: tables, threads, moduli and progress."""
