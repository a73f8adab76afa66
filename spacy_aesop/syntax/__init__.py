"""Constituency trees, templates and the benepar adapter."""
