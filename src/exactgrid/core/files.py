"""How the bytes of a user's file become text, and how files are written whole or not at all."""

import os

import webencodings


def decode(content: bytes) -> str:
    return webencodings.decode(content, "utf-8")[0]


class Transaction:
    """The files written in a `with` block appear when it ends. If it fails, nothing that it made is left."""

    def __init__(self) -> None:
        self.drafts: list[tuple[str, str, bool]] = []  # each with its target, and whether that may exist
        self.made_files: list[str] = []
        self.made_folders: list[str] = []

    def __enter__(self) -> Transaction:
        return self

    def make_folder(self, path: str | os.PathLike[str]) -> None:
        path = os.path.realpath(path)
        if not os.path.isdir(path) and os.path.dirname(path) != path:
            self.make_folder(os.path.dirname(path))
            os.mkdir(path)
            self.made_folders.append(path)

    def write(self, path: str | os.PathLike[str], content: bytes, mode: int = 0o666, may_replace: bool = False) -> None:
        """A file that is replaced keeps its mode."""
        target = os.path.realpath(path)
        draft = f"{target}.{os.getpid()}.part"
        try:
            with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
                self.made_files.append(draft)
                file.write(content)
            if os.path.exists(target):
                os.chmod(draft, os.stat(target).st_mode)
        except OSError as error:
            raise OSError(error.errno, error.strerror, os.fspath(path)) from None
        self.drafts.append((draft, target, may_replace))

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        try:
            if error_type is None:
                self.commit()
        finally:
            for path in filter(os.path.lexists, self.made_files):
                os.remove(path)
            for path in reversed(self.made_folders):
                if not os.listdir(path):
                    os.rmdir(path)

    def commit(self) -> None:
        for draft, target, may_replace in self.drafts:
            if not may_replace:
                open(target, "xb").close()  # another process may want the same name
                self.made_files.append(target)
            os.replace(draft, target)
        self.made_files, self.made_folders = [], []
