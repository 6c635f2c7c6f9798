import importlib
import pkgutil

import benchmarks
from benchmarks import ladders
from benchmarks.bench import Bench
from tests.support import compiled_only, linux_only, sample, tool


@compiled_only
@linux_only
def test_the_benchmarks_still_fit_the_library(tmp_path):
    tool("g++")
    for module in pkgutil.iter_modules(benchmarks.__path__):
        if module.name not in ("__main__", "launcher"):  # these run when they are imported
            importlib.import_module(f"benchmarks.{module.name}")
    result = ladders.climb(Bench(tmp_path, 1), ladders.Rung("sample", sample("towers", 2), "one-way"))
    assert (result.cost, result.bound, result.they_proved) == (85, 85, True)
