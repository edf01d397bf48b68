"""Pasted text to link to lossless document, and back. Wire ids stay in here."""
