"""What a front end that posts in channels and reads them must tell the game."""
