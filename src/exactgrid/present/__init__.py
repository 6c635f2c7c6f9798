"""What the problems' pictures and explanations share."""
