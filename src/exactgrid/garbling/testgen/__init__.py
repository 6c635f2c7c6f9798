"""The inputs of garbling that `generate`, `stress`, `test` and `package` use, and how they shrink."""
