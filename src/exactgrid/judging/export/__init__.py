"""`bundle` and `package`: what goes to a judge."""
