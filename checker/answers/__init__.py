"""An answer layer a file: how solvers mark it, what is only a note, and its variables.

The layer that a genre calls `edge-lines` is the class `LAYER` of edge_lines.py; no list names them.
"""
