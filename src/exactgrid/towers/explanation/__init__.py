"""Why an answer to towers is right, and the misreadings behind wrong ones."""
