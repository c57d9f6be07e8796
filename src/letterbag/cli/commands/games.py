import click

from letterbag.cli import terminal
from letterbag.cli.formats import write_csv, write_json
from letterbag.cli.options import OUTPUT, command, shared
from letterbag.cli.views.style import Style, table
from letterbag.games import game_names, game_text, load_game


@command("letterbag games", "letterbag games boggle")
@click.argument("name", required=False)
@shared(OUTPUT)
def games(name: str | None, format: str) -> None:
    """The built-in games.

    With a NAME, it prints that game as TOML: save it, edit it, and give the file to --game.
    """
    if name is not None and format == "json":
        import tomllib

        return write_json(tomllib.loads(game_text(name)))
    if name is not None:
        return terminal.write(game_text(name))
    games = list(map(load_game, game_names()))
    records = [{"name": game.name, "about": game.about, "fan": game.fan} for game in games]
    if format == "json":
        return write_json(records)
    if format == "csv":
        return write_csv(list(records[0]), records)
    style = Style.of_terminal(format)
    rows = ([style.bold(game.name), f"{game.about} (fan)" if game.fan else game.about] for game in games)
    note = ["", style.dim("(fan): the rules are known only from players' own solvers and pages.")]
    return terminal.write_lines([*table(rows, "<<", ""), *(note if format == "pretty" else [])])
