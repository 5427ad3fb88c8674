"""The word-search game for Discord."""
