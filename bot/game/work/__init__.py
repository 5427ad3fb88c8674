"""Computing that users cause, shared out so that no server can slow another."""
