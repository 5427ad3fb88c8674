"""What the leaderboards are read from."""
