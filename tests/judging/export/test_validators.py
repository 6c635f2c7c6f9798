import subprocess
import sys

import pytest

from exactgrid.catalogue import describe
from exactgrid.judging.export import validators
from tests.support import PROBLEMS


@pytest.fixture
def assemble(tmp_path, monkeypatch):
    """Assembles a script against a package of the given modules."""
    monkeypatch.setattr(validators, "ROOT", tmp_path)
    (tmp_path / "exactgrid").mkdir()

    def assemble(script, **modules):
        for name, source in modules.items():
            (tmp_path / "exactgrid" / f"{name}.py").write_text(source)
        return validators.assemble(f'"""The heading."""\n{script}')

    return assemble


def output_of(source):
    return subprocess.check_output([sys.executable, "-I", "-S", "-"], input=source, text=True)


def test_modules_come_once_and_before_their_users(assemble):
    source = assemble(
        "from exactgrid.b import B\nfrom exactgrid.a import A\nprint(A, B)",
        a="from math import isqrt\nprint('loaded')\nA = isqrt(4)",
        b="from math import gcd, isqrt\nfrom exactgrid.a import A\nB = gcd(A, isqrt(9))",
    )
    assert output_of(source) == "loaded\n2 1\n"


def test_only_the_scripts_docstring_and_no_types_are_kept(assemble):
    module = '''"""Prose."""
TYPE_CHECKING = False
if TYPE_CHECKING:
    from nowhere import Prose
class Fault(Exception):
    """Prose."""
def same(value: Prose) -> Prose:
    """Prose."""
    return value  # Prose
'''
    source = assemble("from exactgrid.a import Fault, same\nprint(same(Fault.__name__))", a=module)
    assert source.startswith('"""The heading."""\n')
    assert "Prose" not in source
    assert output_of(source) == "Fault\n"


@pytest.mark.parametrize("rival", ["log = 2", "def log(): pass", "from cmath import log"])
def test_a_clash_of_names_is_caught(assemble, rival):
    with pytest.raises(RuntimeError, match=r"exactgrid\.b cannot share a file with exactgrid\.a: both define log"):
        assemble("from exactgrid.a import log\nfrom exactgrid.b import log", a="from math import log", b=rival)


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_validator_holds_no_solver(name):
    for template in validators.INPUT_VALIDATOR, validators.OUTPUT_VALIDATOR:
        source = validators.validator(template, describe(name))
        assert ("def parse(" in source, "def solve(" in source, len(source) < 32_000) == (True, False, True)
