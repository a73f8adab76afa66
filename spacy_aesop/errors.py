class AesopError(ValueError):
    """A fault that the user can mend. The message names the cause."""
