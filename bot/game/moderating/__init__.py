"""What moderators do to rounds and players."""
