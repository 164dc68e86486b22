"""Haar, LBP and HOG features, each defined once for the trainer and the detector alike."""
