"""Paraphrasing on many machines, with Ray."""

from .batches import ParaphraseBatch

__all__ = ["ParaphraseBatch"]
