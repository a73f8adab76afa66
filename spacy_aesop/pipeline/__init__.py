"""The spaCy components: the only code that reads or writes a Doc at run time."""
