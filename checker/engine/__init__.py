"""Runs a genre's rules on a puzzle: on the whole board, or on the two scopes of a permaculture."""
