import os

import pytest

from exactgrid.core.files import Transaction


def test_a_name_that_another_process_takes_meanwhile_stays_theirs(tmp_path):
    with pytest.raises(FileExistsError), Transaction() as files:
        files.make_folder(tmp_path / "new")
        files.write(tmp_path / "new" / "1.in", b"ours")
        files.write(tmp_path / "new" / "1.ans", b"ours")
        (tmp_path / "new" / "1.ans").write_bytes(b"theirs")
    assert [(path.name, path.read_bytes()) for path in (tmp_path / "new").iterdir()] == [("1.ans", b"theirs")]


def test_ctrl_c_leaves_the_old_file_whole(tmp_path):
    (tmp_path / "old").write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt), Transaction() as files:
        files.write(tmp_path / "old", b"new", may_replace=True)
        raise KeyboardInterrupt
    assert (os.listdir(tmp_path), (tmp_path / "old").read_bytes()) == (["old"], b"old")
