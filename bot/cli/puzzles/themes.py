"""`gridhunt themes`: lists the bundled lists."""

import click

from gridhunt.engine.themes import theme_names


@click.command("themes")
@click.option("--language", metavar="CODE", help="List this language's themes.  [default: en]")
def command(language: str | None) -> None:
    """List the bundled themes, for make --theme."""
    click.echo("\n".join(theme_names(language)))
