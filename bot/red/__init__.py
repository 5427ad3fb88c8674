"""A cog path for Red-DiscordBot: `[p]addpath` this folder, then `[p]load wordsearch`."""
