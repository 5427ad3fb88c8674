"""The play page: a few routes over the game, and the files in static/."""
