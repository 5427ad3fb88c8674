"""Discord: thin commands, buttons, forms, wording, and the outbox."""
