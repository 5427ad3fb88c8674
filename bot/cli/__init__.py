"""The `gridhunt` command."""
