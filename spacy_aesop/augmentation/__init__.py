"""Paraphrases of labelled examples, with their labels carried over."""
