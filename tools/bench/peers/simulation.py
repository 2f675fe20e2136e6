"""A Monte Carlo loop over scikit-learn's Lasso, with each fit started from the last."""

import numpy as np
from sklearn.linear_model import lasso_path

# scikit-learn stops at a gap of tol·‖y‖².
TOLERANCE = 0.5e-6


def simulate_lasso_errors(x, target, noises, weight):
    """Calls the path function unchecked, which spares the loop the estimator's validation and copies."""
    x = np.asfortranarray(x)
    mean = x @ target
    coefficients = target.copy()
    errors = []
    for noise in noises.T:
        _, path, _ = lasso_path(
            x,
            mean + noise,
            alphas=np.array([weight / len(mean)]),
            coef_init=coefficients,
            precompute=False,
            copy_X=False,
            check_input=False,
            tol=TOLERANCE,
            max_iter=1_000_000,
        )
        coefficients = path[:, 0]
        support = np.flatnonzero(coefficients)
        errors.append(np.linalg.norm(x[:, support] @ coefficients[support] - mean))
    return {"errors": np.array(errors)}
