"""puzz.link addresses, in both directions."""
