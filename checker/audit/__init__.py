"""Finds published links and what is wrong with them."""
