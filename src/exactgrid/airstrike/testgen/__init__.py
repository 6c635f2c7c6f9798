"""The inputs of airstrike that `generate`, `stress`, `test` and `package` use, and how they shrink."""
