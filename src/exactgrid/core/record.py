"""A stand-in for frozen dataclasses, which take longer to import than a contest input takes to solve."""

from exactgrid.core.errors import InputError
from exactgrid.core.text.numerals import SAFE_BOUND


class Record:
    """An immutable value, compared and shown by the attributes that `FIELDS` names."""

    FIELDS: tuple[str, ...] = ()

    def __init__(self, **attributes: object) -> None:
        self.__dict__.update(attributes)

    @classmethod
    def require(cls, value: object) -> None:
        """Refuse anything but one of these, and say how to make one."""
        if not isinstance(value, cls):
            package, kind = cls.__module__.split(".")[1], type(value).__name__
            advice = f": {package}.parse(text) reads one" if isinstance(value, (str, bytes)) else ""
            found = "one of another problem" if kind == cls.__name__ else kind
            raise InputError(f"expected a {cls.__name__} of {package}, not {found}{advice}")

    def __setattr__(self, name: str, value: object) -> None:
        self.__delattr__(name)

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"a {type(self).__name__} cannot be changed: make a new one")

    def _values(self) -> tuple[object, ...]:
        return tuple(getattr(self, name) for name in self.FIELDS)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={literal(value)}" for name, value in zip(self.FIELDS, self._values()))
        return f"{type(self).__name__}({fields})"


def literal(value: object) -> str:
    """Like `repr`, but free of Python's cap on long integers."""
    if isinstance(value, tuple):
        return f"[{', '.join(map(literal, value))}]"
    return hex(value) if isinstance(value, int) and value >= SAFE_BOUND else repr(value)
