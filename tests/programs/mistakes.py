"""Wrong programs, each stored as edits of a right one. The test generator may be tuned on these."""

from pathlib import Path
from typing import NamedTuple

RIGHT = Path(__file__).parent / "right"

CELL_TOTALS = (
    "int totals[20][20] = {}; for (int x = 0; x < n; x++) for (int y = 0; y < m; y++)"
    "  for (auto &facing : now[x][y]) for (auto &run : facing) for (int count : run) add(totals[x][y], count);"
)


class Mistake(NamedTuple):
    name: str
    problem: str
    right: str  # a file in right/
    edits: tuple[tuple[str, str], ...]  # right text and the wrong text that replaces it
    misreading: str | None = None  # set when the fault is a plain misreading of the statement
    passes_samples: bool = True

    def source(self) -> str:
        """The wrong program's C++ text."""
        text = (RIGHT / self.right).read_text(encoding="utf-8")
        for right_text, wrong_text in self.edits:
            if text.count(right_text) != 1:
                raise ValueError(f"{self.name}: {right_text!r} must occur exactly once in {self.right}")
            text = text.replace(right_text, wrong_text)
        return text


TUNING = [
    Mistake(
        "takes 0 for up and 2 for down",
        "airstrike",
        "airstrike.cpp",
        (("DX[4] = {1, 0, -1, 0}", "DX[4] = {-1, 0, 1, 0}"),),
        misreading="facings swapped",
    ),
    Mistake(
        "takes a facing's row step for its column step",
        "airstrike",
        "airstrike.cpp",
        (("DX[4] = {1, 0, -1, 0}, DY[4] = {0, 1, 0, -1}", "DY[4] = {1, 0, -1, 0}, DX[4] = {0, 1, 0, -1}"),),
        misreading="axes swapped",
        passes_samples=False,
    ),
    Mistake(
        "ignores the missiles",
        "airstrike",
        "airstrike.cpp",
        (("int hit = firstHit(t, run);", "int hit = 0;"),),
        misreading="no missiles",
        passes_samples=False,
    ),
    Mistake(
        "counts modulo 998,244,353",
        "airstrike",
        "airstrike.cpp",
        (("1000000007", "998244353"),),
        misreading="another modulus",
    ),
    Mistake(
        "never reduces its 64-bit counts",
        "airstrike",
        "airstrike_masks.cpp",
        (
            ("(table->ways[x][y][d] + count) % MOD", "table->ways[x][y][d] + count"),
            ("answer[x][y] % MOD", "answer[x][y]"),
        ),
        misreading="no modulus",
    ),
    Mistake(
        "leaves a count equal to the modulus",
        "airstrike",
        "airstrike.cpp",
        (("to >= MOD", "to > MOD"),),
    ),
    Mistake(
        "takes a cell whose counts add up to 0 for unreachable",
        "airstrike",
        "airstrike.cpp",
        (
            ("        memset(next, 0, sizeof next);\n", "        memset(next, 0, sizeof next);\n" + CELL_TOTALS),
            ("if (!count) continue;", "if (!count || !totals[x][y]) continue;"),
        ),
    ),
    Mistake(
        "takes counts that all add up to 0 for a dead dog",
        "airstrike",
        "airstrike.cpp",
        (
            (
                "        memset(next, 0, sizeof next);\n",
                "        memset(next, 0, sizeof next);\n"
                + CELL_TOTALS
                + "int all = 0; for (auto &row : totals) for (int total : row) add(all, total); if (!all) continue;",
            ),
        ),
    ),
    Mistake(
        "closes a dead end once the walks into it come to 0",
        "airstrike",
        "airstrike.cpp",
        (
            ("char grid[20][21];", "char grid[20][21]; bool was[20][20][4];"),
            (
                "        memset(next, 0, sizeof next);\n",
                "        memset(next, 0, sizeof next);\n"
                "for (int x = 0; x < n; x++) for (int y = 0; y < m; y++) for (int d = 0; d < 4; d++) {"
                "  long long sum = 0; for (auto &run : now[x][y][d]) for (int count : run) sum += count;"
                "  if (sum > MOD / 2) was[x][y][d] = true;"
                "  if (was[x][y][d] && sum % MOD == 0) grid[x][y] = '*'; }",
            ),
        ),
    ),
    Mistake(
        "has no room for a fuse of 12 turns",
        "airstrike",
        "airstrike.cpp",
        (("if (lands >= t &&", "if (lands >= t && lands - t < MAX_FUSE &&"),),
    ),
    Mistake(
        "lets two missiles that land together cancel",
        "airstrike",
        "airstrike_masks.cpp",
        (("early |= 1 << lead", "early ^= 1 << lead"),),
    ),
    Mistake(
        "checks a target's column against the number of rows",
        "airstrike",
        "airstrike.cpp",
        (
            ("int firstHit(int t, int run) {", "int firstHit(int t, int run, int x, int y, int d) {"),
            ("            int hit = firstHit(t, run);\n", ""),
            ("if (!count) continue;", "if (!count) continue;\nint hit = firstHit(t, run, x, y, d);"),
            (
                "int lands = i + lead[i];",
                "int lands = i + lead[i];\n"
                "int tx = x + DX[d] * (lands - t), ty = y + DY[d] * (lands - t);\n"
                "if (tx < 0 || tx >= n || ty < 0 || ty >= n) continue;",
            ),
        ),
    ),
    Mistake(
        "takes a target in the first column for one off the grid",
        "airstrike",
        "airstrike.cpp",
        (
            ("int firstHit(int t, int run) {", "int firstHit(int t, int run, int x, int y, int d) {"),
            ("            int hit = firstHit(t, run);\n", ""),
            ("if (!count) continue;", "if (!count) continue;\nint hit = firstHit(t, run, x, y, d);"),
            (
                "int lands = i + lead[i];",
                "int lands = i + lead[i];\n"
                "int tx = x + DX[d] * (lands - t), ty = y + DY[d] * (lands - t);\n"
                "if (tx < 0 || tx >= n || ty <= 0 || ty >= m) continue;",
            ),
        ),
    ),
    Mistake(
        "drops a missile for an obstacle that lies beyond its target",
        "airstrike",
        "airstrike.cpp",
        (
            ("int firstHit(int t, int run) {", "int firstHit(int t, int run, int x, int y, int d) {"),
            ("            int hit = firstHit(t, run);\n", ""),
            ("if (!count) continue;", "if (!count) continue;\nint hit = firstHit(t, run, x, y, d);"),
            (
                "int lands = i + lead[i];",
                "int lands = i + lead[i];\n"
                "int tx = x + DX[d] * lead[i], ty = y + DY[d] * lead[i];\n"
                "if (tx >= 0 && tx < n && ty >= 0 && ty < m && grid[tx][ty] == '*') continue;",
            ),
        ),
    ),
    Mistake(
        "has 50 layers for turns 0 to 50",
        "airstrike",
        "airstrike.cpp",
        (
            ("int ways[2]", "int ways[50]"),
            ("ways[(t - 1) % 2], &next = ways[t % 2]", "ways[t - 1], &next = ways[t]"),
            ("ways[turns % 2]", "ways[turns]"),
        ),
    ),
    Mistake(
        "allocates a roomy table every turn and frees none",
        "airstrike",
        "airstrike.cpp",
        (
            (
                "int ways[2][20][20][4][MAX_RUN + 1][MAX_FUSE + 1];",
                "struct Layer { long long at[35][35][4][16][16]; } *ways[51] = {new Layer()};",
            ),
            ("void add(int &to, int value)", "void add(long long &to, int value)"),
            ("ways[0][x][y]", "ways[0]->at[x][y]"),
            (
                "auto &now = ways[(t - 1) % 2], &next = ways[t % 2];",
                "ways[t] = new Layer;\nauto &now = ways[t - 1]->at, &next = ways[t]->at;",
            ),
            ("int total = 0;", "long long total = 0;"),
            ("ways[turns % 2][x][y]", "ways[turns]->at[x][y]"),
            ('"%d%c", total', '"%lld%c", total'),
        ),
    ),
    Mistake(
        "skips leads as long as the shorter side",
        "airstrike",
        "airstrike_masks.cpp",
        (("if (lead) early", "if (lead && lead < min(n, m)) early"),),
    ),
    Mistake(
        "skips a lead that just spans the grid",
        "airstrike",
        "airstrike_masks.cpp",
        (("if (lead) early", "if (lead && lead < max(n, m) - 1) early"),),
    ),
    Mistake(
        "takes the longest of no leads when there is one turn",
        "airstrike",
        "airstrike.cpp",
        (
            ("#include <cstring>", "#include <cstring>\n#include <vector>"),
            (
                "    for (int t = 1; t <= turns; t++) {",
                "vector<int> leads(lead + 1, lead + turns);\n"
                "int longest = *max_element(leads.begin(), leads.end());\n"
                "for (int t = 1; t <= turns; t++) {",
            ),
            ("fuse <= MAX_FUSE; fuse++", "fuse <= longest; fuse++"),
        ),
    ),
    Mistake(
        "tracks at most eight missiles in flight",
        "airstrike",
        "airstrike_masks.cpp",
        (("if (lead) early", "if (lead && __builtin_popcount(early) < 8) early"),),
    ),
    Mistake(
        "adds up a cell's counts in 32 unsigned bits",
        "airstrike",
        "airstrike_masks.cpp",
        (("long long answer[20][20];", "unsigned answer[20][20];"),),
    ),
    Mistake(
        "turns R anticlockwise and L clockwise",
        "garbling",
        "garbling.cpp",
        (
            ("== 'R') top[0] = low", "== 'L') top[0] = low"),
            ("== 'L') top[0] = top", "== 'R') top[0] = top"),
        ),
        misreading="L and R swapped",
        passes_samples=False,
    ),
    Mistake(
        "makes n + 1 moves",
        "garbling",
        "garbling.cpp",
        (("+ j < extra", "+ j <= extra"),),
        misreading="n off by one",
        passes_samples=False,
    ),
    Mistake(
        "reads n into 32 bits",
        "garbling",
        "garbling.cpp",
        (
            (
                "for (int i = 0; text[i]; i++) passes.push_back(text[i] - '0');",
                "unsigned n = 0;\n"
                "for (int i = 0; text[i]; i++) n = n * 10 + (text[i] - '0');\n"
                "for (; n; n /= 10) passes.insert(passes.begin(), n % 10);",
            ),
        ),
        misreading="n cut to 32 bits",
    ),
    Mistake(
        "reads n into 64 bits",
        "garbling",
        "garbling.cpp",
        (
            (
                "for (int i = 0; text[i]; i++) passes.push_back(text[i] - '0');",
                "unsigned long long n = 0;\n"
                "for (int i = 0; text[i]; i++) n = n * 10 + (text[i] - '0');\n"
                "for (; n; n /= 10) passes.insert(passes.begin(), n % 10);",
            ),
        ),
        misreading="n cut to 64 bits",
    ),
    Mistake(
        "borrows a pass for the last moves even when n is 0",
        "garbling",
        "garbling.cpp",
        (
            (
                "int extra = divide(passes, (r - 1) * (c - 1));",
                "int extra = divide(passes, (r - 1) * (c - 1));\n"
                "if (!extra) {\n"
                "    extra = (r - 1) * (c - 1);\n"
                "    for (int i = passes.size() - 1; i >= 0 && --passes[i] < 0; i--) passes[i] = 9;\n"
                "}",
            ),
        ),
    ),
    Mistake(
        "takes one from the passes without a borrow between limbs",
        "garbling",
        "garbling_doubling.cpp",
        (("extra = divide(pass);", "extra = divide(pass);\nif (!extra && !limbs.empty()) extra = pass, limbs[0]--;"),),
    ),
    Mistake(
        "squares at most 332 times",
        "garbling",
        "garbling_doubling.cpp",
        (("while (!limbs.empty()) {", "for (int bit = 0; bit < 332 && !limbs.empty(); bit++) {"),),
    ),
    Mistake(
        "takes a zero lowest limb for the end of the number",
        "garbling",
        "garbling_doubling.cpp",
        (("while (!limbs.empty()) {", "while (!limbs.empty() && limbs[0]) {"),),
    ),
    Mistake(
        "skips zero limbs in long division",
        "garbling",
        "garbling_doubling.cpp",
        (("rest = rest * BASE + limbs[i];", "if (!limbs[i]) continue;\nrest = rest * BASE + limbs[i];"),),
    ),
    Mistake(
        "divides five-digit limbs in 32 unsigned bits",
        "garbling",
        "garbling_doubling.cpp",
        (
            ("BASE = 1000000000, WIDTH = 9", "BASE = 100000, WIDTH = 5"),
            ("long long rest = 0;", "unsigned rest = 0;"),
        ),
    ),
    Mistake(
        "multiplies a cycle's length by the modulus in an int",
        "garbling",
        "garbling.cpp",
        (
            (
                "int rest = divide(quotient, length);\n        long long laps = divide(quotient, MOD);",
                "long long reduced = 0;\n"
                "for (int digit : quotient) reduced = (reduced * 10 + digit) % int(1u * length * MOD);\n"
                "long long rest = reduced % length, laps = reduced / length;",
            ),
        ),
    ),
    Mistake(
        "holds a cycle's length in 16 bits",
        "garbling",
        "garbling.cpp",
        (("int length = 0;", "unsigned short length = 0;"),),
    ),
    Mistake(
        "counts the writes of one pass in a byte",
        "garbling",
        "garbling.cpp",
        (("whole[CELLS], part[CELLS], answer[CELLS];", "part[CELLS], answer[CELLS];\nunsigned char whole[CELLS];"),),
    ),
    Mistake(
        "takes a cycle's writes to be within 511 of its length",
        "garbling",
        "garbling.cpp",
        (("laps * prefix[length] +", "laps * (length + (prefix[length] - length) % 512) +"),),
    ),
    Mistake(
        "has room for 300 cycles of over 100 cells",
        "garbling",
        "garbling.cpp",
        (
            (
                "        vector<int> quotient",
                "static int slots; if (length > 100 && ++slots > 300) continue; vector<int> quotient",
            ),
        ),
    ),
    Mistake(
        "caches divisions by cycle length modulo 1,024",
        "garbling",
        "garbling.cpp",
        (
            (
                "vector<int> quotient = passes;\n"
                "        int rest = divide(quotient, length);\n"
                "        long long laps = divide(quotient, MOD);",
                "static int known[1024], restOf[1024], lapsOf[1024];\n"
                "int slot = length % 1024;\n"
                "if (!known[slot]++) {\n"
                "    vector<int> quotient = passes;\n"
                "    restOf[slot] = divide(quotient, length), lapsOf[slot] = divide(quotient, MOD);\n"
                "}\n"
                "long long rest = restOf[slot], laps = lapsOf[slot];",
            ),
        ),
    ),
    Mistake(
        "takes any n of 19 digits to fit a long long",
        "garbling",
        "garbling.cpp",
        (
            ("#include <vector>", "#include <cstdlib>\n#include <cstring>\n#include <vector>"),
            (
                "    vector<int> passes;",
                'if (strlen(text) <= 19) sprintf(text, "%lld", strtoll(text, nullptr, 10));\nvector<int> passes;',
            ),
        ),
    ),
    Mistake(
        "finds a move's row with a floating-point reciprocal",
        "garbling",
        "garbling_doubling.cpp",
        (("int i = move / (c - 1),", "int i = move * (1.0 / (c - 1)),"),),
    ),
    Mistake(
        "sizes its arrays for 299 rows of 300",
        "garbling",
        "garbling.cpp",
        (("CELLS = 300 * 300", "CELLS = 299 * 300"),),
    ),
    Mistake(
        "holds the moves of the last pass in 16 bits",
        "garbling",
        "garbling.cpp",
        (("int extra =", "unsigned short extra ="),),
    ),
    Mistake(
        "needs both towers of a link to reach each other",
        "towers",
        "towers.cpp",
        (
            (
                "    return fewest < INF;",
                "if (fewest < INF) return true;\n"
                "unsigned set = buildings & -buildings;\n"
                "for (int round = 0; round < cells; round++)\n"
                "    for (int u = 0; u < cells; u++)\n"
                "        for (unsigned rest = reach[u][power[u]] & set; rest && !has(set, u); rest &= rest - 1) "
                "{\n"
                "            int v = __builtin_ctz(rest);\n"
                "            if (has(reach[v][power[v]], u)) set |= 1u << u;\n"
                "        }\n"
                "for (int u = 0; u < cells; u++) {\n"
                "    unsigned fresh = (has(set, u) ? ~set : set) & ~reach[u][power[u]];\n"
                "    for (cut[u] = power[u] + 1; cut[u] < NONE && !(reach[u][cut[u]] & fresh);) cut[u]++;\n"
                "}\n"
                "return buildings & ~set;",
            ),
        ),
        misreading="the other link rule",
    ),
    Mistake(
        "places at most six relays",
        "towers",
        "towers.cpp",
        (
            (
                "for (int u = 0; u < cells; u++) cost += price[power[u]];",
                "for (int u = 0; u < cells; u++) cost += price[power[u]];\n"
                "int relays = 0;\n"
                "for (int u = 0; u < cells; u++) relays += power[u] && !has(buildings, u);\n"
                "if (relays > 6) return;",
            ),
        ),
    ),
    Mistake(
        "gives every relay a power of 2 or more",
        "towers",
        "towers.cpp",
        (("int p = has(beyond, u) ? NONE : power[u] + 1;", "int p = has(beyond, u) ? NONE : max(power[u] + 1, 2);"),),
    ),
    Mistake(
        "puts relays only in a row or column that has a building",
        "towers",
        "towers.cpp",
        (
            (
                "    search(low, high);",
                "for (int u = 0; u < cells; u++) {\n"
                "    bool inLine = false;\n"
                "    for (int v = 0; v < cells; v++) inLine |= low[v] && (u / m == v / m || u % m == v % m);\n"
                "    if (!inLine) high[u] = 0;\n"
                "}\n"
                "search(low, high);",
            ),
        ),
    ),
    Mistake(
        "tries relays dearer than 81 only when nothing else connects",
        "towers",
        "towers.cpp",
        (
            (
                "    search(low, high);",
                "Powers plain{};\n"
                "for (int u = 0; u < cells; u++) plain[u] = low[u] * MAX_POWER;\n"
                "if (a > 81) search(low, plain);\n"
                "if (best == INF) search(low, high);",
            ),
        ),
    ),
    Mistake(
        "includes the boundary only along a row or column",
        "towers",
        "towers.cpp",
        (("if (dx * dx + dy * dy <= p * p)", "if (dx * dx + dy * dy < p * p || dx + dy == p)"),),
    ),
    Mistake(
        "takes 2,800 for more than any layout costs",
        "towers",
        "towers.cpp",
        (("best = INF,", "best = 2800,"),),
    ),
    Mistake(
        "prunes layouts that would save only 1",
        "towers",
        "towers.cpp",
        (("cost) >= best) return;", "cost) >= best - 1) return;"),),
    ),
    Mistake(
        "tries only the four cheapest ways over a cut",
        "towers",
        "towers.cpp",
        (("while (true) {", "for (int tries = 0; tries < 4; tries++) {"),),
    ),
    Mistake(
        "gives up after 2,000 steps of search",
        "towers",
        "towers.cpp",
        (("    int cost = 0;", "static int steps = 0;\nif (++steps > 2000 && best < INF) return;\nint cost = 0;"),),
    ),
    Mistake(
        "gives power 1 to a building with three buildings beside it",
        "towers",
        "towers.cpp",
        (
            (
                "    search(low, high);",
                "for (int u = 0; u < cells; u++)\n"
                "    if (low[u] && __builtin_popcount(reach[u][1] & buildings) > 3) high[u] = 1;\n"
                "search(low, high);",
            ),
        ),
    ),
    Mistake(
        "takes layouts with the same towers and cost for the same",
        "towers",
        "towers.cpp",
        (
            ("#include <cstdlib>", "#include <cstdlib>\n#include <set>"),
            (
                "for (int u = 0; u < cells; u++) cost += price[power[u]];",
                "for (int u = 0; u < cells; u++) cost += price[power[u]];\n"
                "static set<pair<unsigned, int>> seen;\n"
                "unsigned towers = 0;\n"
                "for (int u = 0; u < cells; u++) towers |= unsigned(power[u] > 0) << u;\n"
                "if (!seen.insert({towers, cost}).second) return;",
            ),
        ),
    ),
    Mistake(
        "bounds by paying twice for a tower that crosses two cuts",
        "towers",
        "towers.cpp",
        (("if ((slack[u][p] -= step) == 0)", "if (slack[u][p] == step)"),),
    ),
    Mistake(
        "puts no relay beside a building unless the base cost is 1",
        "towers",
        "towers.cpp",
        (
            (
                "    search(low, high);",
                "for (int u = 0; u < cells; u++)\n"
                "    if (a > 1 && !low[u] && (reach[u][1] & buildings)) high[u] = 0;\n"
                "search(low, high);",
            ),
        ),
    ),
    Mistake(
        "makes no relay stronger than the strongest building",
        "towers",
        "towers.cpp",
        (
            (
                "best = cost, bestPowers = power;",
                "int strongest[2] = {};\n"
                "for (int u = 0; u < cells; u++) strongest[has(buildings, u)] = max(strongest[has(buildings, "
                "u)], power[u]);\n"
                "if (strongest[0] <= strongest[1]) best = cost, bestPowers = power;",
            ),
        ),
    ),
    Mistake(
        "keeps relays within 1 of the line between two lone buildings",
        "towers",
        "towers.cpp",
        (
            (
                "    search(low, high);",
                "int first = __builtin_ctz(buildings), last = 31 - __builtin_clz(buildings);\n"
                "int down = last / m - first / m, across = last % m - first % m;\n"
                "for (int u = 0; u < cells && __builtin_popcount(buildings) == 2; u++) {\n"
                "    int cross = (u / m - first / m) * across - (u % m - first % m) * down;\n"
                "    if (cross * cross > down * down + across * across) high[u] = 0;\n"
                "}\n"
                "search(low, high);",
            ),
        ),
    ),
    Mistake(
        "looks for a link only 8 rows up, but 9 down",
        "towers",
        "towers.cpp",
        (("if (dx * dx + dy * dy <= p * p)", "if (v / m > u / m - MAX_POWER && dx * dx + dy * dy <= p * p)"),),
    ),
    Mistake(
        "prunes by the cost so far alone, and retries every power of every choice",
        "towers",
        "towers.cpp",
        (
            ("if (lowerBound(power, high, cost) >= best)", "if (cost > best)"),
            ("high[pick] = cut[pick] - 1;", "cut[pick]++;"),
            ("if (choices < fewest) fewest = choices, cut = need;", "fewest = choices, cut = need;"),
        ),
    ),
]
