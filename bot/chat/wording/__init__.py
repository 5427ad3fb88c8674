"""Everything that the bot says. Values go in, and text within Discord's limits comes out."""
