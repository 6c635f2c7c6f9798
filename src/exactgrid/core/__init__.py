"""What the problems share. Nothing here imports a problem.

Modules on the way to `solve` keep start-up short: they load no `typing`, `re` or `dataclasses`.
`TYPE_CHECKING = False` means to a type checker what `typing.TYPE_CHECKING` does.
"""
