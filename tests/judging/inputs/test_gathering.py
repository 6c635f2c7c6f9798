"""Tests are found under the names that judges give them."""

import zipfile

import pytest

from exactgrid import InputError, judging
from exactgrid.judging.inputs.gathering import Gathering
from tests.support import assert_refused, compiled_only, exactgrid, posix_only, python

INPUT = "1 3\n*.*\n1\n"
RIGHT = python("print(111)")


def folder_of(root, inputs, others=""):
    for names, text in (inputs, INPUT), (others, "111\n"):
        for name in names.split():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text)
    return root


@pytest.mark.parametrize(
    ("inputs", "others"),
    [
        ("01 02 10", "01.a 02.a 10.a"),
        ("tests/1 tests/2", "problem.xml files/tests/validator-tests/01 statements/english/example.01 check.cpp"),
        ("input1.txt input2.txt input10.txt", "output1.txt output2.txt output10.txt"),
        ("01/X.INP 02/X.INP", "01/X.OUT 02/X.OUT"),
        ("1/input.txt 2/input.txt", "1/output.txt 2/output.txt"),
        ("input/input00.txt", "output/output00.txt"),
        ("in/sample_01.txt", "out/sample_01.txt"),
        ("input/1", "output/1"),
        ("001.dat 002.dat", "001.ans 002.ans"),
        ("towers.in3 towers.in.1 towers.in.2a", "towers.out.1 towers.out.2a towers.out3"),
        ("1.in.txt 2_in.txt in3.txt", "1.out.txt 2_out.txt out3.txt"),
        ("01 a.in no-output.in", "01.a a.out input.txt towers-1.got .hidden.in .git/01 __MACOSX/1.in"),
    ],
)
@pytest.mark.parametrize("is_zipped", [False, True])
def test_inputs_are_told_from_outputs(inputs, others, is_zipped, tmp_path):
    root = folder_of(tmp_path / "tests", inputs, others)
    if is_zipped:
        with zipfile.ZipFile(root := tmp_path / "tests.zip", "w") as archive:
            for name in f"{others} {inputs}".split():
                archive.write(tmp_path / "tests" / name, name)
    assert [found.path.relative_to(root).as_posix() for found in Gathering(root).inputs] == inputs.split()


def test_numbered_tests_run_and_other_files_are_named(tmp_path):
    result = exactgrid("test", "towers", folder_of(tmp_path, "01 02", "01.a 02.a case3.txt"), "--", *RIGHT)
    assert (result.returncode, "2 of 2 tests passed" in result.out) == (0, True)
    assert f"passed over 1 file not named like a test, such as {tmp_path / 'case3.txt'}\n" in result.out


@compiled_only
def test_every_folder_of_a_setters_tests_is_added(tmp_path):
    (folder_of(tmp_path / "a", "01", "01.a") / "01").write_text("1 7\n*.*..**\n77\n")
    (folder_of(tmp_path / "b", "1/X.INP", "1/X.OUT") / "1" / "X.INP").write_text("1 7\n*.*..**\n78\n")
    exactgrid("package", "towers", "p", "--add-tests", "a", "--add-tests", "b", cwd=tmp_path)
    assert sorted(path.name for path in tmp_path.glob("p/data/secret/own*.in")) == ["own-001-01.in", "own-002-X.in"]


@posix_only
def test_a_link_to_a_folder_is_followed_unless_it_leads_back(tmp_path):
    folder_of(tmp_path, "elsewhere/1.in tests/2.in")
    for name, target in {"more": "../elsewhere", "self": ".", "up": ".."}.items():
        (tmp_path / "tests" / name).symlink_to(target)
    assert [found.path.name for found in Gathering(tmp_path / "tests").inputs] == ["2.in", "1.in"]


@pytest.mark.parametrize("packing", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_any_damage_to_a_zip_is_named(packing, tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w", packing) as archive:
        archive.writestr("1.in", INPUT * 5)
    whole, refusals = (tmp_path / "a.zip").read_bytes(), 0
    for at in range(len(whole)):
        (tmp_path / "a.zip").write_bytes(whole[:at] + bytes([whole[at] ^ 0x41]) + whole[at + 1 :])
        try:
            [found] = Gathering(tmp_path / "a.zip").inputs
            assert found.folder.text(found.path) == INPUT * 5
        except InputError as error:
            refusals += "a.zip" in str(error)
    assert refusals > len(whole) / 3


def test_a_zip_that_is_cut_short_is_refused(tmp_path):
    (tmp_path / "a.zip").write_bytes(b"PK\x03\x04")
    assert_refused(exactgrid("test", "towers", tmp_path / "a.zip", "--", *RIGHT), "is cut short")


def test_a_named_file_is_judged_whatever_its_name(tmp_path):
    assert judging.test("towers", RIGHT, folder_of(tmp_path, "output.txt") / "output.txt")
