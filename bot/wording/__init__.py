"""Everything that the bot says, as Markdown. It is given only what the projection lets its reader see."""
