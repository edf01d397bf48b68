"""A kind of clue a file: how setters draw it, how we draw it, and its part of a puzz.link address.

The kind that a genre calls `region-numbers` is the class `KIND` of region_numbers.py; no list names them.
"""
