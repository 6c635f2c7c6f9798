"""`exactgrid bundle`."""

from exactgrid import judging
from exactgrid.cli.arguments import Parser
from exactgrid.cli.streams import write_file, write_text


def declare(parser: Parser) -> None:
    parser.add_argument("-o", dest="out", metavar="FILE", help="write it there (default: standard output)")
    parser.add_argument("--language", choices=("python", "cpp"), help="(default: python)")
    parser.add_rules()


def bundle(name: str, out: str = "-", **options: str) -> int:
    source = judging.bundle(name, **options)
    if out == "-":
        write_text(source)
    else:
        write_file(out, source.encode("ascii"))
    return 0
