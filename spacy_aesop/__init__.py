"""Syntactically controlled paraphrases for spaCy."""

from .errors import AesopError

__version__ = "0.1.0"
__all__ = ["AesopError", "__version__"]
