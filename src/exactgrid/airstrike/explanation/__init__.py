"""Why an answer to airstrike is right, and the misreadings behind wrong ones."""
