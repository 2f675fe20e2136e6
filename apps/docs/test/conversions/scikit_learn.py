"""Writes scikit-learn.json from table.json. Run `python scikit_learn.py` in this directory."""

import json
from pathlib import Path

import numpy as np
import sklearn
from sklearn.linear_model import ElasticNet, Lasso, LassoCV, Ridge
from sklearn.model_selection import PredefinedSplit
from sklearn.preprocessing import StandardScaler

table = json.loads(Path("table.json").read_text())
x, y, weights, folds = (np.array(table[key]) for key in ("x", "y", "weights", "folds"))
PRECISION = {"tol": 1e-14, "max_iter": 1_000_000}


def fit_case(estimator, weighted=False, scaled=False, **arguments):
    sample_weight = weights if weighted else None
    scaler = StandardScaler(with_mean=False, with_std=scaled).fit(x, sample_weight=sample_weight)
    model = estimator(**arguments, **PRECISION).fit(scaler.transform(x), y, sample_weight=sample_weight)
    coefficients = model.coef_ / scaler.scale_ if scaled else model.coef_
    return {
        "arguments": {"estimator": estimator.__name__, "weighted": weighted, "scaled": scaled, **arguments},
        "coefficients": [float(model.intercept_), *coefficients],
    }


fits = {
    "Lasso": fit_case(Lasso, alpha=0.3),
    "Lasso with weights": fit_case(Lasso, alpha=0.3, weighted=True),
    "Lasso without an intercept": fit_case(Lasso, alpha=0.3, fit_intercept=False),
    "Lasso with positive coefficients": fit_case(Lasso, alpha=0.3, positive=True),
    "Lasso with weights after StandardScaler": fit_case(Lasso, alpha=0.3, weighted=True, scaled=True),
    "ElasticNet with weights": fit_case(ElasticNet, alpha=0.6, l1_ratio=0.4, weighted=True),
    "Ridge": fit_case(Ridge, alpha=20),
    "Ridge with weights": fit_case(Ridge, alpha=20, weighted=True),
}
cv = LassoCV(cv=PredefinedSplit(folds), **PRECISION).fit(x, y)
fixture = {
    "version": sklearn.__version__,
    "fits": fits,
    "defaultGrid": {"alphas": cv.alphas_.tolist(), "foldErrorsAtIndex50": cv.mse_path_[50].tolist()},
}
Path("scikit-learn.json").write_text(json.dumps(fixture))
