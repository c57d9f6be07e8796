import click

from letterbag.cli import output, terminal
from letterbag.cli.formats import write_csv, write_json
from letterbag.cli.options import OUTPUT, command, completing, shared
from letterbag.cli.views.screenful import uncut
from letterbag.cli.views.style import Style, table
from letterbag.games import game_names, game_text, load_game


@command("letterbag games", "letterbag games boggle", everyday="json")
@click.argument("name", required=False, shell_complete=completing(game_names, files_too=False))
@shared(OUTPUT)
def games(name: str | None, format: str) -> None:
    """The built-in games.

    With a NAME, it prints that game as TOML: save it, edit it, and give the file to --game.
    """
    if name is not None and format == "json":
        import tomllib

        return write_json(tomllib.loads(game_text(name)))
    if name is not None:
        return output.write(game_text(name))
    games = list(map(load_game, game_names()))
    records = [{"name": game.name, "about": game.about, "fan": game.fan} for game in games]
    if format == "json":
        return write_json(records)
    if format == "csv":
        return write_csv(list(records[0]), records)
    style = Style.of_terminal(format)
    abouts = [f"{game.about} (fan)" if game.fan else game.about for game in games]
    if terminal.screen.way_to_rest:  # a line each
        abouts = [style.cut(about, style.width - max(map(len, game_names())) - 2) for about in abouts]
    rows = ([style.bold(game.name), about] for game, about in zip(games, abouts, strict=True))
    note = ["", style.dim("(fan): the rules are known only from players' own solvers and pages.")]
    lines = list(table(rows, "<<", ""))
    return output.write_lines((format == "pretty" and uncut([*lines, *note], style)) or lines)
