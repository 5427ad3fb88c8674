"""The searches that find every word a slot."""
