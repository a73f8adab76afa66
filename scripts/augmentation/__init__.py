"""Whether paraphrases help a model that is trained on them."""
