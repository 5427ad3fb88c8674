"""Numbered SQL files, each applied once, in one transaction, at start-up."""
