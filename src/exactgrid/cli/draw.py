"""`exactgrid draw`."""

import os

from exactgrid.catalogue import under_rules
from exactgrid.cli.arguments import Parser
from exactgrid.cli.progress import Bar
from exactgrid.cli.streams import read_problem, read_text, spare_inputs, write_file, write_text
from exactgrid.core.errors import InputError
from exactgrid.present.drawing import Scene, require_matplotlib
from exactgrid.present.encoding import encoded, gif


def declare(parser: Parser) -> None:
    parser.add_input()
    parser.add_argument("-o", dest="out", metavar="OUT", help="a .png, .svg or .gif file (default: the terminal)")
    help = "draw this layout, and mark what is cut off"
    parser.add_for(lambda problem: problem.draws_layouts, "--layout", help, metavar="FILE")
    parser.add_rules()
    parser.add_search_limit()


def draw(name: str, file: str = "-", out: str | None = None, layout: str | None = None, **options: object) -> int:
    description = under_rules(name, options)
    if out is not None:
        suffix = os.path.splitext(out)[1].lower().removeprefix(".")
        if suffix not in ("png", "svg", "gif"):
            raise InputError(f"{out} must end in .png, .svg or .gif")
        spare_inputs(out, file, layout)
        try:
            require_matplotlib()
        except ImportError as error:
            raise InputError(str(error)) from None
    problem = read_problem(description, file)
    if layout is not None:
        options["layout"] = read_text(layout)
    with Bar() as bar:
        scene = description.scene(problem, progress=bar.follow_solver, **options)
        if out is not None and suffix == "gif":
            write_file(out, gif(scene, lambda frames: bar.show(f"drawing frame {frames}")))
        elif out is not None:
            write_file(out, encoded(scene.figure(), suffix))
        else:
            show_at_terminal(scene, bar)
    return 0


def show_at_terminal(scene: Scene, bar: Bar) -> None:
    from rich.console import Console

    console = Console()
    picture = scene.terminal(console.width or 80)
    bar.close()
    if console.legacy_windows and console.is_terminal:  # it knows no escape codes: rich colours it by system calls
        console.print(picture, end="", soft_wrap=True)
        return
    with console.capture() as capture:
        console.print(picture, end="", soft_wrap=True)
    write_text(capture.get())
