"""Build and run someone's program as a judge does. Nothing here knows a problem.

`program.py` turns what the user typed into a command, and `sources/` builds it. The `Runner` hands each input to a free
`Worker`, which starts the command in a `ProcessGroup` and watches it. Each of them fills in its part of one `Run`.
"""
