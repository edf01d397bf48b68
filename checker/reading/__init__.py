"""The marks on a board: the setter's, for kinds of clue to take, and the solver's, for answer layers."""
