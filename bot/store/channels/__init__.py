"""What each channel has been told, is owed, and has failed at."""
