"""From a puzzle to a typed result: recognise, check, solve, convert."""
