"""Between the cogs and the engine: one transaction for each command, and then getting its result to Discord."""
