"""The short help of -h, which starts with examples, and the whole help of --help."""

from collections.abc import Collection, Iterable, Mapping, Sequence

import click

_SHORT_CUTS = [
    ("letterbag garden", "Solves a rack, with no command."),
    ("letterbag bats/trpg/veip/nmsi", "Solves a board."),
    ("letterbag rack", "Asks for one rack after another."),
]
_VARIABLES = [
    ("LETTERBAG_WORDLIST", "The default for --wordlist."),
    ("LETTERBAG_GAME", "The default for --game."),
    ("LETTERBAG_ENGINE", "The default for --engine."),
    ("LETTERBAG_CACHE_DIR", "Where word lists are kept, once they are read."),
    ("NO_COLOR", "Turns colour off."),
]
_COMPLETION = [
    "~/.bashrc",
    '  eval "$(_LETTERBAG_COMPLETE=bash_source letterbag)"',
    "~/.zshrc, after compinit",
    '  eval "$(_LETTERBAG_COMPLETE=zsh_source letterbag)"',
    "~/.config/fish/completions/letterbag.fish",
    "  _LETTERBAG_COMPLETE=fish_source letterbag | source",
]


def overview(
    ctx: click.Context, examples: Sequence[str], groups: Mapping[str, list[tuple[str, str]]], is_whole: bool
) -> str:
    """`groups` has each command's name and job, under a title."""
    page = ctx.make_formatter()
    if not is_whole:
        _write_lines(page, "Examples", examples)
        page.write_paragraph()
        for title, jobs in groups.items():
            for at, (name, job) in enumerate(jobs):
                page.write(f"{'' if at else title:<9}{name:<9}{job}\n")
        page.write("\n`letterbag rack -h` explains a command. `letterbag --help` has more.")
        return page.getvalue()
    _write_heading(page, ctx)
    for title, jobs in groups.items():
        with page.section(title):
            page.write_dl([(f"{name:<7}", job) for name, job in jobs])
    with page.section("On a terminal"):
        page.write_dl(_SHORT_CUTS)
    _write_options(page, ctx, ctx.command.get_params(ctx))
    with page.section("Variables"):
        page.write_dl(_VARIABLES)
    _write_lines(page, "For completion by Tab, add one line to your shell's file", _COMPLETION)
    _write_lines(page, "Examples", examples)
    return page.getvalue().rstrip()


def command_help(ctx: click.Context, examples: Sequence[str], rare: Collection[str], is_whole: bool) -> str:
    page = ctx.make_formatter()
    if is_whole:
        _write_heading(page, ctx)
        _write_options(page, ctx, ctx.command.get_params(ctx))
        _write_lines(page, "Examples", examples)
    else:
        _write_lines(page, "Examples", examples)
        page.write_paragraph()
        page.write_text(" ".join((ctx.command.help or "").split()))
        _write_options(page, ctx, [param for param in ctx.command.params if param.name not in rare])
        page.write(f"\n`{ctx.command_path} --help` has every option.")
    return page.getvalue().rstrip()


def _write_heading(page: click.HelpFormatter, ctx: click.Context) -> None:
    ctx.command.format_usage(ctx, page)
    ctx.command.format_help_text(ctx, page)


def _write_options(page: click.HelpFormatter, ctx: click.Context, params: Iterable[click.Parameter]) -> None:
    options = [param.get_help_record(ctx) for param in params if isinstance(param, click.Option)]
    with page.section("Options"):
        page.write_dl(list(filter(None, options)), col_max=24)


def _write_lines(page: click.HelpFormatter, title: str, lines: Iterable[str]) -> None:
    """They are there to be copied, so none is wrapped."""
    with page.section(title):
        page.write("".join(f"  {line}\n" for line in lines))
