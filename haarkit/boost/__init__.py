"""Boosting on numbers. Knows nothing of images."""
