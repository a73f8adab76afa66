"""The checks that a candidate must pass, and the ranking."""
