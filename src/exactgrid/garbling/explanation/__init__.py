"""Why an answer to garbling is right, and the misreadings behind wrong ones."""
