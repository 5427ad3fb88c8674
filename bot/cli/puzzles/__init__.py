"""The commands that need only the engine: no database, no token."""
