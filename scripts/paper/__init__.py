"""The experiments of the AESOP paper. `spacy project run paper` runs them in order."""
