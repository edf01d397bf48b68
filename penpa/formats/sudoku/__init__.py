"""SudokuPad and f-puzzles, in both directions."""
