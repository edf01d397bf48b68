"""The values that everything shares: grid, clues, a solver's work, violations."""
