"""The examples in the docs and docstrings run, and the links between pages lead somewhere."""

import doctest
import importlib
import os
import pkgutil
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import exactgrid
from tests.support import IS_WINDOWS, ROOT, compiled_only, posix_only, tool

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]
NOT_IMPORTABLE = ("exactgrid.__main__", "exactgrid.running.supervisor" if IS_WINDOWS else "exactgrid.running.windows")
MODULES = [
    module.name
    for module in pkgutil.walk_packages(exactgrid.__path__, "exactgrid.")
    if module.name not in NOT_IMPORTABLE
]


def pages_with(text):
    return pytest.mark.parametrize(
        "page",
        [page for page in PAGES if text in page.read_text("utf-8")],
        ids=lambda page: page.relative_to(ROOT).as_posix(),
    )


@compiled_only
@posix_only
@pages_with("```console")
def test_commands(page, tmp_path):
    tool("g++")
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    environment = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for block in re.findall(r"```console\n(.*?)```", page.read_text("utf-8"), re.DOTALL):
        for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
            run = subprocess.run(command, shell=True, cwd=tmp_path, env=environment, stdout=-1, stderr=-2, text=True)
            printed = "".join(line.rstrip() + "\n" for line in run.stdout.splitlines())
            assert doctest.OutputChecker().check_output(expected, printed, doctest.ELLIPSIS), (command, printed)


@pages_with("```pycon")
def test_python(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


def test_docstrings():
    results = [doctest.testmod(importlib.import_module(name)) for name in MODULES]
    assert sum(result.failed for result in results) == 0 < sum(result.attempted for result in results)


@pages_with("](")
def test_links(page):
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists()
        if anchor:
            assert anchor in [
                title.lower().replace(" ", "-") for title in re.findall(r"#+ (.*)", path.read_text("utf-8"))
            ]
