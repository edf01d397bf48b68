"""Shared checks over any set of cells. They yield violations, and never print or mutate."""
