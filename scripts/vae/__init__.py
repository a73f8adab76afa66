"""The experiments of the VAE paper."""
