import signal

import pytest
from hypothesis import HealthCheck, settings

from tests.support import IS_WINDOWS, MODE, compile_cpp, jury_source

POSIX_TESTS = [
    "cli/test_posix.py",
    *(f"running/test_{name}.py" for name in ("macos", "obstacles", "processes", "programs", "verdicts")),
    "running/sources",
]
collect_ignore = POSIX_TESTS if IS_WINDOWS else []

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--mode", choices=["compiled", "interpreted"], help="fail unless the package runs in this mode")


def pytest_configure(config):
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job would hand down an ignored Ctrl-C
    if config.getoption("--mode") not in (None, MODE):
        raise pytest.UsageError(f"exactgrid runs {MODE} here (is there a C compiler, and are Python's headers there?)")


@pytest.fixture(scope="session")
def baseline(tmp_path_factory):
    """The path of a problem's C++ baseline, compiled."""
    folder = tmp_path_factory.mktemp("baselines")
    return lambda name, links="one-way": compile_cpp(jury_source(name, "cpp", links), folder / f"{name}-{links}")
