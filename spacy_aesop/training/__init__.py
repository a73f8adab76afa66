"""What `spacy train` needs: readers, architectures and losses."""
