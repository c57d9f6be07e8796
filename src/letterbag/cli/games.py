from typing import Any

import click

from letterbag.cli import terminal
from letterbag.cli.formats import write_csv, write_json
from letterbag.cli.options import OUTPUT, Command, shared, take_format
from letterbag.cli.views.style import Style
from letterbag.games import game_names, game_text, load_game


@click.command("games", cls=Command, epilog=terminal.examples("letterbag games", "letterbag games boggle"))
@click.argument("name", required=False)
@shared(OUTPUT)
def command(name: str | None, **options: Any) -> None:
    """The built-in games.

    With a NAME, it prints that game as TOML: save it, edit it, and give the file to --game.
    """
    format = take_format(options)
    if name is not None and format == "json":
        import tomllib

        return write_json(tomllib.loads(game_text(name)))
    if name is not None:
        return terminal.write(game_text(name))
    games = [load_game(name) for name in game_names()]
    records = [{"name": game.name, "about": game.about, "fan": game.fan} for game in games]
    if format == "json":
        return write_json(records)
    if format == "csv":
        return write_csv(list(records[0]), records)
    style, width = Style.of_terminal(format), max(len(game.name) for game in games)
    lines = [f"{style.bold(game.name.ljust(width))}  {game.about}{' (fan)' * game.fan}" for game in games]
    note = ["", style.dim("(fan): the rules are known only from players' own solvers and pages.")]
    return terminal.write_lines(lines + note * (format == "pretty"))
