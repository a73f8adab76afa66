"""Showing results to a person, in a terminal or on a page."""
