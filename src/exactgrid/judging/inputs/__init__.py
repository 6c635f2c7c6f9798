"""Finding a user's tests, and the settings of the package that they are in."""
