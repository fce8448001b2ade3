"""One module for each command. Its `command` is a Click command, which returns the exit code."""
