"""Errors, kernels, vectors, threads, images and files: what every other folder stands on."""
