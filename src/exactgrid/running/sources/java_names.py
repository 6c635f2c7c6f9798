"""A Java source decides the name of its own file, and the class to start."""

import re
from typing import NamedTuple

PROSE = re.compile(r'""".*?"""|"(?:\\.|[^"\\])*"|\'(?:\\.|[^\'\\])*\'|//[^\n]*|/\*.*?\*/', re.DOTALL)
TOKEN = re.compile(
    r"\bpackage\s+(?P<package>[\w.]+)"
    r"|(?P<public>\bpublic\s[^;{}]*?)?(?<![.\w])(?:class|interface|enum|record)\s+(?P<type>[\w$]+)"
    r"|(?P<main>\bvoid\s+main\s*\()"
    r"|(?P<brace>[{}])"
)


class Names(NamedTuple):
    file: str
    main_class: str
    depth: int  # of its package


def java_names(source: str, stem: str) -> Names:
    """Of several classes with a main method, the public one wins, and then the one named like the user's file."""
    package, public, declared = "", "", ""
    enclosing: list[str] = []  # for each open brace, the type that it opens, if any
    mains = []
    for token in TOKEN.finditer(PROSE.sub(" ", source)):
        if token["package"]:
            package = token["package"] + "."
        elif token["type"]:
            declared = token["type"]
            if token["public"] and not enclosing:
                public = declared
        elif token["main"]:
            mains.append("$".join(enclosing))
        elif token["brace"] == "{":
            enclosing.append(declared)
            declared = ""
        else:
            del enclosing[-1:]
    name = stem if stem.isidentifier() else "Main"
    if "" in mains:  # a method outside any class is in one that is named for the file
        return Names(f"{name}.java", name, 0)
    main = next((choice for choice in [public, name, "Main", *mains] if choice in mains), public or name)
    return Names(f"{public or name}.java", package + main, package.count("."))
