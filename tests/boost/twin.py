"""Boosting in plain numpy, from the papers' formulas: every split is tried on the samples, with no histograms."""

import numpy as np


def targets_and_weights(rule, signs, scores, priors):
    if rule == "logit":
        p = 1 / (1 + np.exp(-2 * scores))
        residuals = (signs > 0) - p
        curvatures = np.maximum(p * (1 - p), np.maximum(abs(residuals) / 4, 1e-5))  # no target is beyond 4
        targets, weights = residuals / curvatures, priors * curvatures
    else:
        targets, weights = signs, priors * np.exp(-signs * scores)
    return targets, weights / weights.sum()


def cost(rule, targets, weights):
    positive, negative = weights[targets > 0].sum(), weights[targets < 0].sum()
    if rule == "discrete":
        return min(positive, negative)
    if rule == "real":
        return 2 * np.sqrt(positive * negative)
    return weights @ (targets - np.average(targets, weights=weights)) ** 2


def ranks(column, rows, targets, weights):
    """Each category's place when ordered by mean target, a mean that one average sample at 0 has joined."""
    means = np.zeros(256)
    for value in np.unique(column[rows]):
        some = rows[column[rows] == value]
        means[value] = weights[some] @ targets[some] / (weights[some].sum() + weights[rows].mean())
    return means.argsort(kind="stable").argsort()[column]


def best_split(rule, bins, rows, targets, weights, categorical, least_leaf):
    """Which samples go left, or None."""
    best, lowest = None, np.inf
    for column in bins:
        values = ranks(column, rows, targets, weights) if categorical else column.astype(int)
        seen = np.unique(values[rows])
        for cut in (seen[:-1] + seen[1:]) / 2:
            sides = rows[values[rows] < cut], rows[values[rows] >= cut]
            if min(weights[side].sum() for side in sides) >= least_leaf:
                total = sum(cost(rule, targets[side], weights[side]) for side in sides)
                if total < lowest - 1e-13:
                    best, lowest = values < cut, total
    return best


def leaves(rule, bins, inside, taught, targets, weights, categorical, depth, least_leaf):
    """A mask of samples for each leaf."""
    rows = np.flatnonzero(inside & taught)
    if depth == 0 or len(set(np.sign(targets[rows]))) < 2:
        return [inside]
    left = best_split(rule, bins, rows, targets, weights, categorical, least_leaf)
    if left is None:
        return [inside]
    return [
        leaf
        for side in (left, ~left)
        for leaf in leaves(rule, bins, inside & side, taught, targets, weights, categorical, depth - 1, least_leaf)
    ]


def boost_once(bins, signs, scores, priors, settings, categorical=False):
    """What one round adds to every score."""
    rule = settings.rule
    targets, weights = targets_and_weights(rule, signs, scores, priors)
    taught = priors > 0
    if settings.trim < 1:
        taught &= weights >= max(w for w in weights if weights[weights >= w].sum() >= settings.trim)
    everything, outputs = np.ones(len(signs), bool), np.zeros(len(signs))
    masks = leaves(rule, bins, everything, taught, targets, weights, categorical, settings.depth, settings.least_leaf)
    for leaf in masks:
        positive, negative = weights[leaf & (signs > 0)].sum(), weights[leaf & (signs < 0)].sum()
        if rule == "discrete":
            outputs[leaf] = 1 if positive > negative else -1
        elif rule == "real":
            smoothing = 1 / max(np.count_nonzero(priors), priors.sum())
            outputs[leaf] = np.log((positive + smoothing) / (negative + smoothing)) / 2
        else:
            outputs[leaf] = np.average(targets[leaf], weights=weights[leaf]) / (2 if rule == "logit" else 1)
    if rule == "discrete":
        error = weights[outputs != signs].sum()
        outputs *= np.log((1 - error) / error) / 2
    return settings.shrinkage * outputs
