"""A family of rules a file. A rule has its ids, its sentences, its check and its clauses side by side."""

# Where each rule lives, so that a check imports only those of its own genre.
FAMILIES = {
    "lines": ("lines-inside", "lines-avoid-shading", "all-cells", "clues-visited"),
    "loops": ("one-loop", "side-counts", "shading-outside-loop"),
    "network": ("one-network", "shape-counts"),
    "path": ("one-path", "floors"),
    "pearls": ("pearls",),
    "rectangles": ("white-rectangles",),
    "links": ("linked-pairs",),
    "gates": ("gates",),
    "beams": ("beams",),
    "castles": ("wall-sides", "arrow-lengths"),
    "ice": ("ice-path",),
    "cells": ("clues-unshaded", "not-on-walls", "no-empty-cells", "not-empty", "some-shading", "no-2x2", "no-touching"),
    "connection": ("connected", "shaded-connected", "unshaded-connected"),
    "counts": ("count-per-row", "count-per-column", "count-per-region", "quota", "adjacent-counts", "arrow-counts"),
    "islands": ("islands",),
    "runs": ("run-lengths",),
    "tetrominoes": ("tetrominoes",),
    "light": ("light",),
    "areas": ("area-sizes", "largest-area"),
    "digits": ("digit-range", "no-repeats", "diagonals", "anti-knight", "anti-king"),
    "arithmetic": ("killer-cages", "thermometers", "arrows", "kropki"),
    "game": ("opposite-crosses",),
    "neighbours": ("border-cells", "neighbour-count"),
    "border": ("two-areas", "lines-stay-home", "clues-stay-home", "whole-regions", "shared-clues"),
}
