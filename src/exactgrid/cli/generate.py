"""`exactgrid generate`."""

from exactgrid.catalogue import describe
from exactgrid.cli.arguments import Parser, flag_of
from exactgrid.cli.streams import tell, write_text
from exactgrid.testgen.generating import chosen_seed


def declare(parser: Parser) -> None:
    parser.add_argument("--kind", help="one of the kinds below (default: random)")
    parser.add_seed()
    meanings: dict[str, list[str]] = {}
    for problem in [problem for problem in parser.problems if problem.name in parser.words] or parser.problems:
        cases = problem.cases()
        kinds = "".join(f"\n  {kind:21}{make.__doc__}" for kind, make in cases.named_kinds().items())
        parser.epilog = f"{parser.epilog}\n\nkinds of {problem.name} input:{kinds}"
        for size, meaning in cases.sizes.items():
            meanings.setdefault(size, []).append(f"{problem.name}: {meaning}")
    for size, uses in meanings.items():
        parser.add_argument(flag_of(size), type=int, metavar="K", help="; ".join(uses))


def generate(name: str, kind: str = "random", seed: int | None = None, **sizes: int) -> int:
    description, used_seed = describe(name), chosen_seed(seed)
    write_text(description.format_problem(description.cases().generate(kind, used_seed, **sizes)))
    if seed is None:
        tell(f"seed {used_seed}")
    return 0
