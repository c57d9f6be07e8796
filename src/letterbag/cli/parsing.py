"""What letterbag's commands do otherwise than click's."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any

import click

from letterbag.cli import output, terminal
from letterbag.errors import OptionError


def telling(flag: str, help: str, text: Callable[[Any], str]) -> click.Option:
    """An option that prints and exits. Click's own look for translations, which slows every start."""

    def tell(ctx: click.Context, _: click.Parameter, wanted: bool) -> None:
        if wanted and not ctx.resilient_parsing:
            output.write_lines([text(ctx)])
            ctx.exit()

    return click.Option([flag], is_flag=True, expose_value=False, is_eager=True, help=help, callback=tell)


_HELP = [
    telling("-h", "Show the short help.", lambda ctx: ctx.command.help_text(ctx, is_whole=False)),
    telling("--help", "Show this whole help.", lambda ctx: ctx.command.help_text(ctx, is_whole=True)),
]


class Helpful(click.Command):
    """Has a short help for every day, and a whole one. `rare` names the options that only the whole has."""

    def __init__(self, name: str, examples: Sequence[str], rare: Collection[str] = (), **more: Any) -> None:
        super().__init__(name, **more)
        self.examples, self.rare = examples, rare

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        return [*self.params, *_HELP]

    def get_help(self, ctx: click.Context) -> str:
        return self.help_text(ctx, is_whole=False)

    def help_text(self, ctx: click.Context, is_whole: bool) -> str:
        from letterbag.cli.views.help import command_help

        return command_help(ctx, self.examples, self.rare, is_whole)


class Command(Helpful):
    """Refuses an option that is given twice where only the last would count, and settles the format."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if ctx.resilient_parsing:  # Tab is completing a line
            return super().parse_args(ctx, args)
        if "--" not in args:
            args = list(self._with_long_flags(args, ctx))
        if sum(arg.startswith("-") for arg in args) > 1:
            for option, times in Counter(self.make_parser(ctx).parse_args(args.copy())[2]).items():
                if times > 1 and isinstance(option, click.Option) and not (option.multiple or option.is_flag):
                    raise OptionError(f"Expected {option.opts[-1]} once; found it {times} times.")
        return super().parse_args(ctx, args)

    def _with_long_flags(self, args: list[str], ctx: click.Context) -> Iterator[str]:
        """Click tries -g as a long flag first, and spends 2 ms on wording the error that it then drops."""
        long = {param.opts[0]: param.opts[-1] for param in self.get_params(ctx)}
        for last, arg in zip(["", *args], args, strict=False):
            if last.startswith("-"):  # it may be that one's value
                yield arg
            elif f"-{arg}" in long.values() and arg.startswith("-"):  # click would read -game as -g ame
                raise OptionError(f"No such option {arg!r}. Did you mean -{arg}?")
            else:
                yield long.get(arg, arg)

    def invoke(self, ctx: click.Context) -> Any:
        options = ctx.params
        for name in filter(options.get, ("json", "batch", "totals")):
            if options["format"] not in (None, "json"):
                raise OptionError(f"--{name} writes JSON; found --format {options['format']} too.")
            options["format"] = "json"
        may_cut = terminal.is_terminal() and options.get("format") is None and options.get("limit") is None
        terminal.screen.start("add --format pretty" if may_cut else None)
        if options.pop("json", None) is not None:
            options["format"] = options["format"] or ("pretty" if terminal.is_terminal() else "plain")
        return super().invoke(ctx)
