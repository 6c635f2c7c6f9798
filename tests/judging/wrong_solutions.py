"""Contestants' mistakes, each as a change to the C++ baseline: problem, the right text, the wrong text."""

from tests.support import jury_source

MISTAKES = {
    "swaps right and left": ("airstrike", "ACROSS[4] = {0, 1, 0, -1}", "ACROSS[4] = {0, -1, 0, 1}"),
    "forgets the modulus in the last sum": (
        "airstrike",
        "add(total, ways[at(row, column, 0) + k])",
        "total += ways[at(row, column, 0) + k]",
    ),
    "remembers too few turns for a lead of 12": ("airstrike", "lead.end()) + 1;", "lead.end()) % 12 + 1;"),
    "lets one missile land in a turn": (
        "airstrike",
        "if (lead[turn - flight] != flight) continue;",
        "if (lead[turn - flight] != flight || count(isHit.begin(), isHit.end(), true)) continue;",
    ),
    "has no room for the twentieth row and column": (
        "airstrike",
        "&& grid[row][column] != '*'",
        "&& row * 20 + column < 399 && grid[row][column] != '*'",
    ),
    "reads n into 64 bits": (
        "garbling",
        "cin >> passes;",
        "cin >> passes; passes = to_string(strtoull(passes.c_str(), 0, 10));",
    ),
    "counts one move too many": ("garbling", "move < extraMoves", "move <= extraMoves"),
    "pads with zeros": (
        "garbling",
        "<< counts[number]",
        '<< (to_string(counts[number]).size() == 4 ? "0" : "") << counts[number]',
    ),
    "overflows 32 bits on long cycles": ("garbling", "double(split.laps)", "unsigned(split.laps)"),
    "counts cells in 16 bits": ("garbling", "writes[top[0]]++;", "writes[(unsigned short) top[0]]++;"),
    "leaves out the boundary of a diagonal": (
        "towers",
        "< down * down + across * across",
        "< down * down + across * across + (down && across)",
    ),
    "solves the other link rule": ("towers", "TWO_WAY = false", "TWO_WAY = true"),
    "stops at power 8": ("towers", "MAX_POWER = 9", "MAX_POWER = 8"),
    "measures along the grid": ("towers", "* power < down * down + across * across", "< abs(down) + abs(across)"),
    "cuts the search short": ("towers", "nodes++;", "if (nodes++) return;"),
}


def source_of(mistake):
    name, right, wrong = MISTAKES[mistake]
    source = jury_source(name, "cpp")
    assert source.count(right) == 1
    return source.replace(right, wrong)
