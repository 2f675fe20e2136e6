"""scikit-learn on the Lasso and the elastic net, with no intercept. Each lambda is on scikit-learn's own scale."""

import numpy as np
from sklearn.linear_model import ElasticNetCV, enet_path, lars_path, ridge_regression
from sklearn.model_selection import PredefinedSplit

# scikit-learn stops at a gap of tol·‖y‖².
TOLERANCE = 0.5e-6
MAX_ITERATIONS = 1_000_000


def is_tall_and_dense(x):
    return isinstance(x, np.ndarray) and x.shape[0] > x.shape[1]


def fit_descent_path(x, y, lambdas, l1Ratio):
    _, coefficients, _ = enet_path(
        x,
        y,
        alphas=lambdas,
        l1_ratio=l1Ratio,
        precompute=is_tall_and_dense(x) and len(lambdas) > 1,
        copy_X=False,
        tol=TOLERANCE,
        max_iter=MAX_ITERATIONS,
    )
    return {"coefficients": coefficients}


def fit_lars_path(x, y, lambdas, l1Ratio):
    knots, _, path = lars_path(
        x,
        y,
        Gram="auto" if is_tall_and_dense(x) else None,
        method="lasso",
        alpha_min=lambdas[-1],
        max_iter=MAX_ITERATIONS,
    )
    position = np.interp(-lambdas, -knots, np.arange(len(knots)))
    before = position.astype(int)
    after = np.minimum(before + 1, len(knots) - 1)
    return {"coefficients": path[:, before] + (position - before) * (path[:, after] - path[:, before])}


def fit_ridge_path(x, y, lambdas, l1Ratio, solver):
    """One call for all lambdas, so that they share the decomposition or the Gram matrix."""
    responses = np.tile(y[:, None], len(lambdas))
    return {"coefficients": ridge_regression(x, responses, len(y) * lambdas, solver=solver).T}


def cross_validate_descent(x, y, lambdas, l1Ratio, folds, weights=None):
    model = ElasticNetCV(
        alphas=lambdas,
        l1_ratio=l1Ratio,
        cv=PredefinedSplit(folds),
        fit_intercept=False,
        tol=TOLERANCE,
        max_iter=MAX_ITERATIONS,
    ).fit(x, y, sample_weight=weights)
    return {"coefficients": model.coef_, "lambda": model.alpha_}


def cross_validate_lars(x, y, lambdas, l1Ratio, folds, weights=None):
    """LassoLarsCV takes no grid and no weights, so this loops over lars_path."""
    if weights is None:
        weights = np.ones(len(y))
    else:
        x, y = x * np.sqrt(weights)[:, None], y * np.sqrt(weights)
    errors = 0
    for training, validation in PredefinedSplit(folds).split():
        path = fit_lars_path(x[training], y[training], lambdas * weights[training].mean(), l1Ratio)["coefficients"]
        errors += ((y[validation, None] - x[validation] @ path) ** 2).sum(axis=0)
    best = np.argmin(errors)
    return {**fit_lars_path(x, y, lambdas[best : best + 1], l1Ratio), "lambda": lambdas[best]}


def simulate(x, mean, sigma, lambdas, draws, method):
    random = np.random.default_rng(1)
    path = {"fit_lars_path": fit_lars_path, "fit_descent_path": fit_descent_path}[method]
    errors = []
    for _ in range(draws):
        coefficients = path(x, mean + sigma * random.standard_normal(len(mean)), lambdas, 1)["coefficients"]
        errors.append(np.linalg.norm(x @ coefficients - mean[:, None], axis=0))
    return np.mean(errors, axis=0)
