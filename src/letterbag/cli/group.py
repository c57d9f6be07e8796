"""The commands. Each is a file of commands/, loaded only when it runs."""

from importlib import import_module

import click

from letterbag import __version__
from letterbag.cli import terminal
from letterbag.cli.parsing import Helpful, telling
from letterbag.kinds import KINDS

_DAILY = ("wordle", "boxed")
GROUPS = {
    "Find": tuple(name for name in KINDS if name not in _DAILY),
    "Daily": _DAILY,
    "Judge": ("check", "score", "review"),
    "Compare": ("compare",),
    "Make": ("make", "roll", "best"),
    "Set up": ("games", "lexicon", "serve"),
}


class _Commands(Helpful, click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for names in GROUPS.values() for name in names]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = getattr(import_module(f"letterbag.cli.commands.{cmd_name}"), cmd_name)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if args and args[0] not in self.list_commands(ctx) and not ctx.resilient_parsing:
            from letterbag.cli.guesses import meant

            args = meant(args, ctx, may_solve=terminal.is_terminal())
        return super().parse_args(ctx, args)

    def help_text(self, ctx: click.Context, is_whole: bool) -> str:
        from letterbag.cli.views.help import overview

        commands = {name: self.get_command(ctx, name) for name in self.list_commands(ctx)}
        jobs = {name: command.get_short_help_str(100) for name, command in commands.items() if command}
        groups = {title: [(name, jobs[name]) for name in names] for title, names in GROUPS.items()}
        return overview(ctx, self.examples, groups, is_whole)


letterbag = _Commands(
    "letterbag",
    help="Every word in a rack, on a Boggle-style board or in a crossword game.",
    params=[telling("--version", "Show the version.", lambda _: f"letterbag, version {__version__}")],
    context_settings={"help_option_names": [], "max_content_width": 100},
    examples=(
        "letterbag rack garden",
        "letterbag grid bats/trpg/veip/nmsi --game boggle",
        'letterbag play aeinrst --position "8D WINDY"',
    ),
)
