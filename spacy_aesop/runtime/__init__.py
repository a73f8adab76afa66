"""What every model needs to run: files, downloads, the cache and devices."""
