"""A TOML file a genre, and what turns such a file, ours or a user's, into a `Genre`."""
