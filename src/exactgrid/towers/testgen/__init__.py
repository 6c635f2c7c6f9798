"""The inputs of towers that `generate`, `stress`, `test` and `package` use, and how they shrink."""
