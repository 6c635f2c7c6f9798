"""The limits and rules that a package states, wherever its format, DOMjudge or BAPCtools keeps them."""

import re
from collections.abc import Iterator
from configparser import ConfigParser
from configparser import Error as IniError
from pathlib import Path
from typing import Any, NamedTuple

from exactgrid.core.description import Description
from exactgrid.core.errors import InputError, printable
from exactgrid.judging.inputs.folders import Folder

LIMIT_KEYS = {"time_limit": "time_limit", "memory": "memory_limit", "output": "output_limit"}  # and their options
GROUP_FILES = ("testdata.yaml", "test_group.yaml")  # of the legacy and the current format
RULE_KEYS = ("validator_flags", "output_validator_flags", "output_validator_args")
SIZE_KEYS = ("input_validator_flags", "input_validator_args")
MAIN = re.compile(r"^if __name__ == .__main__.:.*", re.DOTALL | re.MULTILINE)
BUILT_IN = re.compile(r"(\w+)'?(?:=|: )'?([\w-]+)")  # as in links='two-way', {'links': 'two-way'} and rows=20


class Setting(NamedTuple):
    option: str  # a keyword of `describe`
    value: Any
    file: Path


def stated_settings(folder: Folder, package: Path, description: Description) -> list[Setting]:
    """A validator's flags overrule the values that were built into it. A setting may be stated more than once."""
    reader = PackageReader(folder, package, description)
    stated = [*reader.limits(), *reader.flags()]
    options = {setting.option for setting in stated}
    return stated + [setting for setting in reader.built_in() if setting.option not in options]


class PackageReader:
    def __init__(self, folder: Folder, package: Path, description: Description) -> None:
        self.folder, self.package = folder, package
        self.files = sorted(path for path in folder.files if path.is_relative_to(package))
        self.rules, self.sizes = list(description.rule_choices), description.size_options()

    def limits(self) -> Iterator[Setting]:
        file = self.package / "problem.yaml"
        limits = mapping_in(file, self.mapping(file).get("limits"), "limits")
        yield from (number(option, limits[key], file) for key, option in LIMIT_KEYS.items() if key in limits)
        if (file := self.package / ".timelimit") in self.files:
            yield number("time_limit", self.folder.text(file), file)
        if (file := self.package / "domjudge-problem.ini") in self.files:
            ini = ConfigParser(allow_no_value=True, inline_comment_prefixes=";#", strict=False, interpolation=None)
            try:
                ini.read_file(["[DEFAULT]", *map(str.strip, self.folder.text(file).splitlines())])
            except IniError as error:
                raise InputError(f"{printable(str(file))} cannot be read", details=str(error).splitlines()) from None
            if "timelimit" in ini.defaults():
                yield number("time_limit", str(ini.defaults()["timelimit"]).strip("'\""), file)

    def flags(self) -> Iterator[Setting]:
        """A group of tests may have lower sizes of its own, but no other rule."""
        data, generators = self.package / "data", self.package / "generators" / "generators.yaml"
        groups = [
            (file, self.mapping(file)) for file in self.files if file.name in GROUP_FILES and data in file.parents
        ]
        generated = self.mapping(generators)
        groups += [(generators, mapping_in(generators, generated.get(name), name)) for name in GROUP_FILES]
        for file, group in [(self.package / "problem.yaml", self.mapping(self.package / "problem.yaml")), *groups]:
            for rule, choice in assignments(group, RULE_KEYS):
                yield from [Setting(rule, choice, file)] * (rule in self.rules)
            for size, most in assignments(group, SIZE_KEYS) if data not in file.parent.parents else ():
                yield from [number(size, most, file)] if size in self.sizes else []

    def built_in(self) -> Iterator[Setting]:
        """Packages of formats 1 and 2 have no flags. Their validators end in a call that names these values."""
        for file in self.files:
            part = file.relative_to(self.package).parts[0].removesuffix("s")
            if file.suffix == ".py" and part in ("input_validator", "output_validator"):
                main = MAIN.search(self.folder.text(file))
                for name, value in BUILT_IN.findall(main[0] if main else ""):
                    if name in self.rules and part == "output_validator":
                        yield Setting(name, value, file)
                    elif f"max_{name}" in self.sizes and value.isdigit():
                        yield number(f"max_{name}", value, file)

    def mapping(self, file: Path) -> dict[Any, Any]:
        import yaml

        try:
            return mapping_in(file, yaml.safe_load(self.folder.text(file)) if file in self.files else None, "it")
        except (yaml.YAMLError, RecursionError) as error:
            raise InputError(f"{printable(str(file))} is not valid YAML", details=str(error).splitlines()) from None


def mapping_in(file: Path, value: object, name: str) -> dict[Any, Any]:
    if not isinstance(value, dict | None):
        raise InputError(f"{printable(str(file))}: {name} must hold keys and values")
    return value or {}


def assignments(group: dict[Any, Any], keys: tuple[str, ...]) -> list[tuple[str, str]]:
    """Each NAME=VALUE in the flags, be they a string, a list, or a mapping of either for each validator."""
    return re.findall(r"(\w+)=([^\s'\",\]}]*)", str([group.get(key) for key in keys]))


def number(option: str, value: object, file: Path) -> Setting:
    try:
        amount = float(str(value))
    except ValueError:
        amount = 0
    if not 0 < amount < float("inf"):
        cause = f"the {option.replace('_', ' ')} must be a number above 0, not '{str(value).strip()[:24]}'"
        raise InputError(printable(f"{file}: {cause}"))
    return Setting(option, int(amount) if amount.is_integer() else amount, file)
