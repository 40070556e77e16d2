"""The rules of combat, a module for each part of them. `scheduler` runs a round of any ruleset."""
