"""Slow, plain versions of what the kernels compute."""

import numpy as np


def rect_pixels(patch, rect, tilted):
    x, y, w, h = rect
    if not tilted:
        return int(patch[y : y + h, x : x + w].sum())
    rows, columns = np.indices(patch.shape)
    along, down = (columns - x + 1) + (rows - y), (rows - y) - (columns - x + 1)
    return int(patch[(along >= 0) & (along < 2 * w) & (down >= 0) & (down < 2 * h)].sum())


def haar_value(patch, features, index):
    frame = patch[1:-1, 1:-1].astype(float)
    sums = [rect_pixels(patch, rect, features.tilted[index]) for rect in features.rects[index]]
    return features.weights[index].astype(float) @ sums / (frame.size * frame.std())


def hog_channels(image):
    """(H, W, 9): each pixel's gradient magnitude, in its bin."""
    padded = np.pad(image.astype(float), 1, "edge")
    dx, dy = padded[1:-1, 2:] - padded[1:-1, :-2], padded[2:, 1:-1] - padded[:-2, 1:-1]
    bins = np.floor(np.arctan2(dy, dx) % (2 * np.pi) * 9 / np.pi - 0.5).astype(int) % 9
    return np.hypot(dx, dy)[..., None] * (bins[..., None] == np.arange(9))


def hog_value(channels, features, index):
    (x, y, w, h), (cell, orientation) = features.rects[index, 0], divmod(features.channels[index], 9)
    left, top = x + cell % 2 * w, y + cell // 2 * h
    mass = channels[top : top + h, left : left + w, orientation].sum()
    return mass / (channels[y : y + 2 * h, x : x + 2 * w].sum() + 0.001) if mass > 0.001 else 0.0


def tree_output(trees, tree, goes_left):
    """`goes_left(node)` decides for a row of the node table."""
    start, link = trees.starts[tree], 0
    while (link := trees.links[start + link, 0 if goes_left(start + link) else 1]) > 0:
        pass
    return float(trees.leaves[start + tree - link])
