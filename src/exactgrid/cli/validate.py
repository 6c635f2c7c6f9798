"""`exactgrid validate`."""

from exactgrid import judging
from exactgrid.cli.arguments import Parser
from exactgrid.cli.streams import complain, place, read_bytes, write_text


def declare(parser: Parser) -> None:
    parser.add_input()
    parser.add_size_limits()


def validate(name: str, file: str = "-", **limits: int) -> int:
    verdict = judging.validate(name, read_bytes(file), **limits)
    if verdict:
        write_text(f"{verdict}\n")
    else:
        complain(f"{place(file)}: {verdict.reason}")
    return verdict.status
