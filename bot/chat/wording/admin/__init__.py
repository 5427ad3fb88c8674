"""Private answers to moderators."""
