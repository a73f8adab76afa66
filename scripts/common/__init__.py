"""What the three sets of experiments share."""
