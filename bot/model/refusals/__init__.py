"""Why the game says no. Each is raised in a `BadInput`, and only a front end words it."""
