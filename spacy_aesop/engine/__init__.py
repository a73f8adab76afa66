"""Runs the stages over batches of sentences. It knows nothing of Docs."""
