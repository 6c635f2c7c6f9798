"""A problem's statement. Its text stands once, in `statement.tex`, and the web page is made from that."""

import html
import re
from collections.abc import Sequence
from pathlib import Path

from exactgrid.core.description import Description
from exactgrid.core.limits import Limits

# All the LaTeX that a statement may use, with the HTML for it. Each is applied in turn, after the text is escaped.
MARKUP = {
    r"\$([^$]*)\$": lambda maths: re.sub(r"(?<![\\\w&])[A-Za-z](?![A-Za-z])", r"<i>\g<0></i>", maths[1]),
    r"_(\{[^}]*\}|\w)": lambda index: f"<sub>{index[1].strip('{}')}</sub>",
    r"\^(\{[^}]*\}|\w)": lambda power: f"<sup>{power[1].strip('{}')}</sup>",
    r"\\problemname\{(.*)\}": r"<h1>\1</h1>",
    r"\\section\*\{(.*)\}": r"<h2>\1</h2>",
    r"\\textbf\{([^}]*)\}": r"<b>\1</b>",
    r"\\texttt\{([^}]*)\}": r"<code>\1</code>",
    r"\\emph\{([^}]*)\}": r"<em>\1</em>",
    r"\\begin\{enumerate\}": "<ol>",
    r"\\end\{enumerate\}": "</ol>",
    r"\\item ": "<li>",
    r"\\medskip\\noindent": "",
    r"\\le\b": "&le;",
    r"\\times\b": "&times;",
    r"\\cdot\b": "&middot;",
    r"\\ldots\b": "&hellip;",
    r"\\,": "&#8239;",
    r"~": "&nbsp;",
    r"\n\n(?!<h|<ol)": "\n\n<p>",
}
SCORING = r"""\section*{Subtasks}

You get the points of a subtask if you pass all its tests, and those of every subtask before it.

\begin{enumerate}
<<items>>
\end{enumerate}

"""
PAGE = """\
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<title>{title}</title>
<style>
body {{ font-family: serif; line-height: 1.4; max-width: 44em; margin: 2em auto; padding: 0 1em }}
table {{ border-collapse: collapse; width: 100%; table-layout: fixed; margin-bottom: 1em }}
td, th {{ border: 1px solid #999; padding: 0.2em 0.6em; text-align: left; vertical-align: top }}
</style>
</head>
<body>
{text}
<h2>Samples</h2>
{samples}
</body>
</html>
"""
SAMPLE = """\
<table>
<tr><th>Sample input {number}</th><th>Sample output {number}</th></tr>
<tr><td><pre>{input}</pre></td><td><pre>{answer}</pre></td></tr>
</table>"""


def latex_statement(description: Description, subtasks: bool = False) -> str:
    """Fill in each `<<fact>>`. Of the lines that start with `<<if choice>>`, keep those for the chosen rules."""
    limits, chosen = description.limits, description.rules.values()
    facts = numerals(limits)
    facts |= {"title": description.title, "source": description.source}
    facts |= {"seconds": f"{limits.seconds:.15g}", "megabytes": str(limits.megabytes)}
    template = Path(description.folder, "statement.tex").read_text("utf-8")
    text = re.sub(r"(?m)^<<if (\S+)>> (.*\n)", lambda line: line[2] if line[1] in chosen else "", template)
    text = re.sub(r"(?m)^<<subtasks>> (.*)\n\n", lambda line: scoring(description, line[1]) * subtasks, text)
    return filled(text, facts)


def scoring(description: Description, bounds: str) -> str:
    """`bounds` words a subtask's limits."""
    items = "".join(
        f"\\item \\textbf{{{subtask.points} points:}} {filled(bounds, numerals(subtask.limits))}\n"
        for subtask in description.subtasks()
    )
    return SCORING.replace("<<items>>\n", items)


def numerals(limits: Limits) -> dict[str, str]:
    return {size: f"{most:,}".replace(",", r"\,") for size, most in limits.sizes().items()}


def filled(text: str, facts: dict[str, str]) -> str:
    return re.sub(r"<<(\w+)>>", lambda field: facts[field[1]], text)


def html_statement(description: Description, samples: Sequence[tuple[str, str]], subtasks: bool = False) -> str:
    """A page that needs no other file. Each sample is an input and its answer."""
    text = html.escape(latex_statement(description, subtasks), quote=False)
    for pattern, replacement in MARKUP.items():
        text = re.sub(pattern, replacement, text)  # type: ignore[call-overload]
    tables = [
        SAMPLE.format(number=number, input=html.escape(test), answer=html.escape(answer))
        for number, (test, answer) in enumerate(samples, 1)
    ]
    return PAGE.format(title=html.escape(description.title), text=text, samples="\n".join(tables))
