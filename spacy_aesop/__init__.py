"""Syntactically controlled paraphrases for spaCy."""

from .display.html import render
from .errors import AesopError

__all__ = ["AesopError", "render"]
