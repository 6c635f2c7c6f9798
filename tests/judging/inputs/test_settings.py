"""A package is judged by its own rule and limits: as we write it, as a release wrote it, and as tools leave it."""

import shutil
import subprocess
import sys
import zipfile

import pytest

from exactgrid import InputError, judging, towers
from tests.support import (
    PROBLEMS,
    ROOT,
    RULES,
    assert_refused,
    compiled_only,
    exactgrid,
    posix_only,
    python,
    tool,
)

pytestmark = compiled_only
STORED = ROOT / "tests" / "stored"
SOLVE = [sys.executable, "-m", "exactgrid", "solve"]
VERDICTS = {"accepted": "ok", "wrong_answer": "wrong answer", "time_limit_exceeded": "time limit"}


def as_it_is(folder):
    return folder


def zipped(folder):
    return shutil.make_archive(folder, "zip", folder)


def zipped_with_its_folder(folder):
    return shutil.make_archive(folder, "zip", folder.parent, folder.name)


def zipped_by_powershell(folder):
    with zipfile.ZipFile(f"{folder}.zip", "w") as archive:
        for path in filter(lambda path: path.is_file(), folder.rglob("*")):
            archive.writestr("\\".join(path.relative_to(folder.parent).parts), path.read_bytes())
    return archive.filename


def upgraded(folder):
    subprocess.run([tool("bt"), "upgrade", "--no-bar"], cwd=folder, check=True, capture_output=True)
    assert not (folder / "domjudge-problem.ini").exists()
    return folder


def in_a_contests_folder(folder):
    return folder.parent


def by_its_secret_tests(folder):
    return folder / "data" / "secret"


FORMS = [as_it_is, zipped, zipped_with_its_folder, zipped_by_powershell, upgraded, in_a_contests_folder]


def rules_differ(test):
    problem = towers.parse(test.read_text())
    return towers.solve(problem).cost < towers.solve(problem, "two-way").cost


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    """A two-way package with a time limit of 20 s, less the secret tests on which the rules agree."""
    folder = tmp_path_factory.mktemp("written") / "package"
    judging.package("towers", folder, seed=1, links="two-way", time_limit=20, memory_limit=300)
    kept = list(filter(rules_differ, sorted(folder.glob("data/secret/*.in"))))[:2]
    for path in folder.glob("data/secret/*"):
        if path.with_suffix(".in") not in kept:
            path.unlink()
    return folder


@pytest.fixture
def package(written, tmp_path):
    return shutil.copytree(written, tmp_path / "package")


def replace(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize("form", [*FORMS, by_its_secret_tests])
@pytest.mark.parametrize(("origin", "limits"), [(None, (20, 300)), ("package-1", (15, 256)), ("package-2", (20, 256))])
def test_a_package_brings_its_rule_and_limits(origin, limits, form, written, baseline, tmp_path):
    path = form(shutil.copytree(STORED / origin if origin else written, tmp_path / "package"))
    marks = judging.test("towers", [baseline("towers", "two-way")], path)
    assert (bool(marks), marks.rules, marks.limits.seconds, marks.limits.megabytes) == (
        True,
        {"links": "two-way"},
        *limits,
    )
    assert all(marks.origins[option].startswith(str(tmp_path)) for option in ("links", "time_limit", "memory_limit"))
    assert not judging.test("towers", [baseline("towers", "one-way")], path, stop_at_first=True)


def test_a_path_from_inside_a_package_finds_it(package, baseline, monkeypatch):
    monkeypatch.chdir(package / "data" / "secret")
    for path in ".", "..", "../..", "../sample/1.in":
        assert judging.test("towers", [baseline("towers", "two-way")], path).rules == {"links": "two-way"}


@pytest.mark.parametrize("form", [None, upgraded])
def test_a_harder_package_of_the_last_release_brings_its_sizes(form, baseline, tmp_path):
    (tmp_path / "own.in").write_text("24 1 1\n0\n" + ".\n" * 23)
    shutil.unpack_archive(STORED / "harder-2.zip", tmp_path / "harder")
    path = form(tmp_path / "harder") if form else STORED / "harder-2.zip"
    marks = judging.test("airstrike", [baseline("airstrike")], [path, tmp_path / "own.in"])
    assert (bool(marks), len(marks.tests), marks.limits.seconds, marks.limits.megabytes) == (True, 5, 3, 300)
    assert (marks.limits.rows, marks.limits.columns, marks.limits.turns) == (24, 20, 60)


def test_the_report_names_what_it_used_and_from_where(package, baseline):
    result = exactgrid("test", "towers", ".", "--memory-limit", 99, "--", baseline("towers", "one-way"), cwd=package)
    line = "judged with time limit 20 s (domjudge-problem.ini); memory limit 99 MB (as given); "
    assert f"{line}output limit 8 MB, two-way links (problem.yaml)\n" in result.out
    (package / "domjudge-problem.ini").unlink()
    result = exactgrid("test", "towers", package, "--", baseline("towers", "two-way"))
    assert "time limit 15 s (the contest's, since the package states none)" in result.out


@pytest.mark.parametrize(
    ("file", "text"),
    [
        (".timelimit", "2.5\r\n"),
        ("domjudge-problem.ini", "\ufeff; timelimit = 9\r\nname = 'A = B'\r\n  timelimit='2.5' ; seconds\r\n"),
        ("problem.yaml", "# memory: 1\nlimits: {time_limit: 2.5, validation_memory: 7, memory: 300}\n"),
    ],
)
def test_the_time_limit_holds_wherever_it_stands(file, text, package, baseline):
    (package / "domjudge-problem.ini").unlink()
    (package / file).write_bytes(text.encode())
    marks = judging.test("towers", [baseline("towers", "two-way")], package / "data" / "sample")
    assert (marks.limits.seconds, marks.limits.megabytes, marks.origins["time_limit"]) == (
        2.5,
        300,
        str(package / file),
    )


def test_the_output_limit_holds(package):
    replace(package / "problem.yaml", "output: 8", "output: 1")
    marks = judging.test("towers", python("print('2.2 ... 2..' + ' ' * 2**21)"), package / "data" / "sample" / "1.in")
    assert (marks.failure.verdict, marks.failure.reason) == ("output limit", "more than 1 MiB of output")


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        (".timelimit", "7", "time limit cannot be told: .*timelimit says 7, but .*ini says 20"),
        ("data/secret/testdata.yaml", "output_validator_flags: links=one-way", "links cannot be told"),
        ("problem.yaml", "validator_flags: links=three-way", "problem.yaml: links must be"),
        ("problem.yaml", "limits: [", "problem.yaml is not valid YAML"),
        ("problem.yaml", "limits: 5", "limits must hold keys and values"),
        ("problem.yaml", "limits:\n  memory: 256M", "memory limit must be a number above 0, not '256M'"),
        ("domjudge-problem.ini", "timelimit = 1,5", "time limit must be a number above 0, not '1,5'"),
    ],
)
def test_a_setting_is_never_guessed(file, text, message, package):
    (package / file).write_text(text)
    with pytest.raises(InputError, match=message):
        judging.test("towers", python(""), package)


def test_a_package_that_names_no_rule_needs_the_option(package, baseline):
    replace(package / "problem.yaml", "validator_flags: links=two-way\n", "")
    shutil.rmtree(package / "output_validators")
    right = baseline("towers", "two-way")
    assert_refused(exactgrid("test", "towers", package, "--", right), "give --links one-way or --links two-way")
    assert judging.test("towers", [right], package, links="two-way")


def test_a_size_chooses_among_a_packages_tests():
    marks = judging.test("airstrike", [*SOLVE, "airstrike"], STORED / "harder-2.zip", max_turns=8)
    assert [mark.name[-13:] for mark in marks.tests][1:] == ["1-smallest.in"]
    assert (len(marks.tests), marks.remarks[0]) == (2, "left out 2 tests past the sizes given")
    with pytest.raises(InputError, match="no test of the package"):
        judging.test("towers", python(""), STORED / "package-1", max_cells=2)


@posix_only
def test_the_validators_heed_the_flags_as_domjudge_passes_them(package, tmp_path):
    """DOMjudge copies the validator's files into one folder, and starts `run` there from another."""
    flat = shutil.copytree(package / "output_validators" / "check", tmp_path / "a folder")
    (tmp_path / "in").write_text("2 5\n..**.\n*...*\n100\n")
    (tmp_path / "ans").write_text("..32.\n3...2\n")

    def status(*command, stdin):
        return subprocess.run(command, input=stdin, cwd=tmp_path, capture_output=True).returncode

    check = flat / "run", "in", "ans", "."
    assert [status(*check, "links=two-way", stdin=text) for text in (b"..32. 3...2", b"..31. 3...2")] == [42, 43]
    (tmp_path / "ans").write_text("..31.\n3...2\n")
    assert status(*check, "links=one-way", stdin=b"..31. 3...2") == 42
    validate = sys.executable, package / "input_validators" / "validate" / "validate.py"
    assert [status(*validate, flag, stdin=b"1 2\n**\n101\n") for flag in ("max_rows=1", "max_base_cost=101")] == [
        43,
        42,
    ]


@posix_only
@pytest.mark.parametrize(
    ("name", "options"),
    [*((name, {}) for name in PROBLEMS if name != "towers"), *(("towers", {"links": r}) for r in RULES)],
)
def test_every_submission_gets_its_folders_verdict(name, options, tmp_path):
    judging.package(name, tmp_path / name, seed=1, **options)
    submissions = sorted(tmp_path.glob(f"{name}/submissions/*/*"))
    assert {path.parent.name for path in submissions} > {"accepted"}
    some_tests = sorted(tmp_path.glob(f"{name}/data/*/*.in"))[::-10]
    for path in submissions:
        limit = 0.5 if path.parent.name == "time_limit_exceeded" else None
        marks = judging.test(name, [path], some_tests, stop_at_first=True, time_limit=limit)
        assert (marks.tests[-1].verdict.status.label, marks.limits.megabytes) == (VERDICTS[path.parent.name], 256), path
