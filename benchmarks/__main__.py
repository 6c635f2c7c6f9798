import argparse
import tempfile
from pathlib import Path

from benchmarks import catching, counting, ladders, tools
from benchmarks.bench import Bench
from exactgrid.testgen.generating import chosen_seed

SUITES = {
    "contest": counting.contest,
    "airstrike": counting.large_airstrike,
    "garbling": counting.large_garbling,
    "scaling": counting.scaling,
    "exact": counting.true_counts,
    "towers": ladders.middling,
    "programmes": ladders.exact_programmes,
    "options": ladders.search_options,
    "bundles": tools.bundles,
    "tools": tools.tools,
    "catching": catching.catching,
    "ladders": ladders.ladders,
    "large": ladders.large_fields,
}
LONG = ("ladders", "large")

parser = argparse.ArgumentParser(prog="python -m benchmarks")
parser.add_argument("suites", nargs="*", help=f"from {', '.join(SUITES)} (default: all but {' and '.join(LONG)})")
parser.add_argument("--seed", type=int, help="default: a new one")
arguments = parser.parse_args()
if unknown := set(arguments.suites) - set(SUITES):
    parser.error(f"there is no suite {unknown.pop()}")
with tempfile.TemporaryDirectory() as folder:
    bench = Bench(Path(folder), chosen_seed(arguments.seed))
    print(f"seed {bench.seed}")
    for name in arguments.suites or [name for name in SUITES if name not in LONG]:
        print(f"\n### {name}")
        SUITES[name](bench)
