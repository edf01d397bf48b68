"""Geometry and typed marks, as the solver sees them."""
