"""Tuning the paraphraser on a user's own pairs, from a file to a saved pipeline."""
