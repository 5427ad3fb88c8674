"""Slash commands, buttons and forms. Each translates for the game and does nothing else."""
