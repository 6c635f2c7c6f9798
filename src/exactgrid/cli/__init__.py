"""The `exactgrid` command: arguments in, text and an exit status out."""

import gc
import os
import sys

from exactgrid.catalogue import CATALOGUE
from exactgrid.cli import solve
from exactgrid.cli.signals import Signals
from exactgrid.cli.streams import cause_of, complain, flush_or_discard
from exactgrid.core.errors import InputError
lazy from exactgrid.cli.commands import run_command

GARBAGE_THRESHOLD = 50_000  # new objects between collections: a short command then needs none
PIPE_CLOSED = 141  # as a shell reports SIGPIPE


def run() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's threads would only cost time and address space
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: SIM115  (Python sets a closed stream to None)
    gc.set_threshold(GARBAGE_THRESHOLD)
    status = main(sys.argv[1:])
    gc.freeze()  # or Python would look for cycles among all its objects on the way out
    sys.exit(status)


def main(words: list[str]) -> int:
    """Whatever goes wrong ends in one line and the command's status for trouble, which no verdict shares."""
    signals = Signals()
    trouble = 3 if words[:1] in (["check"], ["validate"]) else 2  # testlib keeps 2 for a malformed output
    try:
        if sys.stdout is None:
            raise InputError("standard output is closed")
        status = dispatch(words)
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return signals.exit_status()
    except BrokenPipeError:
        return PIPE_CLOSED
    except Exception as error:
        complain(*cause_of(error))
        return trouble
    finally:
        flush_or_discard(sys.stdout)
        flush_or_discard(sys.stderr)


def dispatch(words: list[str]) -> int:
    """A plain `solve` does without argparse, which loads slower than a contest input is solved."""
    is_solve = len(words) >= 2 and words[0] == "solve" and words[1] in CATALOGUE
    if is_solve and (keywords := solve.plain_keywords(words[1], words[2:])) is not None:
        return solve.solve(words[1], **keywords)
    return run_command(words)
