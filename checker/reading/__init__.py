"""From marks on a board to clues and a solver's work."""
