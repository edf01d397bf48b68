"""Shared encodings, and the proof of uniqueness."""
