"""Sidewise on Discord: cogs turn interactions into engine commands, and the service stores and posts the result."""
