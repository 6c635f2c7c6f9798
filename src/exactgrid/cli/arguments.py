"""Reading a command line, and the arguments that several commands declare."""

import argparse
lazy from collections.abc import Callable
lazy from typing import Any, NoReturn

from exactgrid.catalogue import CATALOGUE, describe
from exactgrid.core.errors import InputError, quote, require_seconds
from exactgrid.core.text.reading import whole_number
lazy from exactgrid.core.description import Description

PROGRAM_HELP = """PROGRAM is a source file in C++, C, Python, Java, JavaScript or Rust, which is built as a judge
builds it, or else any command, such as ./a.out or pypy3 solution.py."""


class Parser(argparse.ArgumentParser):
    """An option that is not given is left out of the result, so that its default stands once, in the library."""

    def __init__(self, prog: str, description: str, epilog: str, words: list[str]) -> None:
        super().__init__(
            prog=prog,
            description=description,
            epilog=epilog,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            argument_default=argparse.SUPPRESS,
            allow_abbrev=False,
        )
        self.register("type", int, integer)
        self.words = words
        self.problems = [describe(name) for name in CATALOGUE]
        self.owners: dict[argparse.Action, list[str]] = {}  # the problems that take an option, unless all do
        self.takes_program = False

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see '{self.prog} --help')")

    def add_for(self, takes_it: Callable[[Description], bool], flag: str, help: str, **settings: Any) -> None:
        """An option that only some problems take."""
        owners = [problem.name for problem in self.problems if takes_it(problem)]
        prefix = f"{', '.join(owners)}: " if len(owners) < len(self.problems) else ""
        self.owners[self.add_argument(flag, help=prefix + help, **settings)] = owners

    def add_solver_option(self, keyword: str, flag: str, help: str, **settings: Any) -> None:
        self.add_for(lambda problem: keyword in problem.solver_options, flag, help, **settings)

    def add_search_limit(self, help: str = "stop then, with the best layout so far") -> None:
        self.add_solver_option("time_limit", "--time-limit", help, type=seconds, metavar="SECONDS")

    def add_rule(self, rule: str, choices: tuple[str, ...]) -> None:
        help = f"which rule holds (default: {choices[0]})"
        self.add_for(lambda problem: rule in problem.rule_choices, f"--{rule}", help, choices=choices)

    def add_rules(self) -> None:
        for problem in self.problems:
            for rule, choices in problem.rule_choices.items():
                self.add_rule(rule, choices)

    def add_input(self) -> None:
        self.add_argument("file", nargs="?", metavar="FILE", help="the input (default: standard input)")

    def add_seed(self) -> None:
        self.add_argument("--seed", type=int, metavar="S", help="repeat an earlier run (default: a new seed)")

    def add_program(self, arguments: str, more_help: str = "") -> None:
        """All that follows `--`, and the options for running it."""
        self.takes_program = True
        self.usage = f"%(prog)s PROBLEM {arguments} -- PROGRAM [ARGUMENT ...]"
        self.epilog = f"{PROGRAM_HELP}\n{more_help}".strip() + f"\n\n{self.epilog}"
        self.add_argument("--jobs", type=int, metavar="N", help="runs at once (default: one for each core)")
        help = "run a command as a source is run: in a private folder, with PROBLEM.in or input.txt to read"
        self.add_argument("--files", action="store_true", help=f"{help} and PROBLEM.out or output.txt to write")

    def add_run_limits(self) -> None:
        default = "(default: the contest's)"
        self.add_argument("--time-limit", type=seconds, metavar="T", help=f"CPU seconds for one run {default}")
        self.add_argument("--memory-limit", type=int, metavar="MB", help=f"memory for one run {default}")

    def add_size_limits(self) -> None:
        for size in dict.fromkeys(size for problem in self.problems for size in problem.limits.sizes()):
            self.add_size_limit(size)

    def add_size_limit(self, size: str) -> None:
        defaults = {problem.name: problem.contest_limits.sizes().get(size) for problem in self.problems}
        owners = {name: most for name, most in defaults.items() if most}
        usual = ", ".join(f"{name} {most}" if len(owners) > 1 else str(most) for name, most in owners.items())
        help = f"the most that a test may have (default: {usual})"
        self.add_for(lambda problem: bool(defaults[problem.name]), flag_of(f"max_{size}"), help, type=int, metavar="K")

    def keywords(self) -> dict[str, Any]:
        words = self.words
        keywords: dict[str, Any] = {}
        if self.takes_program:
            end = words.index("--") if "--" in words else len(words)
            words, keywords["command"] = words[:end], words[end + 1 :]
            if not keywords["command"] and not {"-h", "--help"} & set(words):
                self.error(f"name the program after '--', as in: {self.prog} towers -- solution.cpp")
        keywords.update(vars(self.parse_intermixed_args(words)))
        for option, owners in self.owners.items():
            if option.dest in keywords and keywords["name"] not in owners:
                self.error(f"{option.option_strings[0]} is only for {' and '.join(owners)}")
        return keywords


def flag_of(keyword: str) -> str:
    return f"--{keyword.replace('_', '-')}"


def integer(word: str) -> int:
    try:
        return whole_number("it", word or " ")
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def seconds(word: str) -> float:
    try:
        return require_seconds("it", float(word))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{quote(word)} is not a number of seconds, 0 or more") from None
