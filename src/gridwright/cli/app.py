"""Finds the subcommand, runs it, and turns every failure into one message and an exit status."""

import signal
from importlib import import_module
from typing import Annotated

import typer

from gridwright import __version__
from gridwright.cli.streams import PipeClosed, complain, prepare_streams, say
from gridwright.jobs.clock import OutOfTime, interrupted
from gridwright.model.errors import GridwrightError
from gridwright.reasoning.result import Status

_COMMANDS = {
    "Color grids": ("paint", "study", "gallery"),
    "Puzzles": ("solve", "check", "explain", "grade", "generate", "book", "patterns", "genres"),
    "Files and the browser": ("convert", "draw", "serve"),
}
_PIPE_CLOSED = 141  # what a shell reports for any other program whose reader has left


def run(arguments: list[str]) -> int:
    prepare_streams()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, _interrupt)
    try:
        build_app(only=arguments[0] if arguments else "")(arguments, prog_name="gridwright")
    except PipeClosed:
        return _PIPE_CLOSED
    except (GridwrightError, OSError, MemoryError) as error:
        complain(str(error) or "out of memory")
        return Status.OUT_OF_TIME if isinstance(error, OutOfTime) else Status.BAD_INPUT
    return Status.DONE


def build_app(only: str = "") -> typer.Typer:
    """The whole command or, to start quickly, one with `only` the subcommand that was asked for."""
    app = typer.Typer(
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_gridwright)
    panels = {name: panel for panel, names in _COMMANDS.items() for name in names}
    for name in [only] if only in panels else panels:
        command = getattr(import_module(f"gridwright.cli.{name}"), name)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, rich_help_panel=panels[name])
        else:
            app.command(name, rich_help_panel=panels[name])(command)
    return app


def _show_version(asked: bool) -> None:
    if asked:
        say(f"gridwright {__version__}")
        raise typer.Exit


def _gridwright(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """A workbench for rules on grids. Try `gridwright paint featured` or `gridwright solve example:slant`."""


def _interrupt(*_: object) -> None:
    interrupted.set()
    raise KeyboardInterrupt
