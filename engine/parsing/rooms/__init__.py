"""Rooms: keying one, and reading them all from a module's text."""
