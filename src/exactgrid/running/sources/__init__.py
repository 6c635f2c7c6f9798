"""Building a source file, by language."""
