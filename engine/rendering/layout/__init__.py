"""Turns a sheet into pages of marks, each with its position."""
