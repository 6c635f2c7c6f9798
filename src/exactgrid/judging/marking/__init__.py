"""Giving a program's runs their verdicts, and `test`, which does that on a set of tests."""
