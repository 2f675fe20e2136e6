"""tightfit's penalty specs as CVXPY models."""

import operator

import cvxpy as cp
import numpy as np
import scipy.sparse

NORMS = {"l1": 1, "l2": 2, "linf": "inf"}


def build_penalty(spec, b):
    """h(b), as a cost and a list of constraints on the vector expression b."""
    if isinstance(spec, list):
        terms = [build_penalty(term, b) for term in spec]
        return sum(cost for cost, _ in terms), [constraint for _, constraints in terms for constraint in constraints]

    if "columns" in spec:
        b = b[np.asarray(spec["columns"])]
    weight = spec.get("weight", 1)
    factors = np.asarray(spec.get("factors", np.ones(b.size)))
    match spec["kind"]:
        case "l1":
            return weight * cp.norm1(cp.multiply(factors, b)), []
        case "ridge":
            return weight / 2 * cp.sum_squares(cp.multiply(np.sqrt(factors), b)), []
        case "group":
            return weight * build_group_norm(spec["groups"], spec.get("groupWeights", [1] * len(spec["groups"])), b), []
        case "slope":
            return build_sorted_norm(np.asarray(spec["weights"]), b), []
        case "total-variation" if "edges" in spec:
            edges = np.asarray(spec["edges"])
            return weight * cp.norm1(b[edges[:, 1]] - b[edges[:, 0]]), []
        case "total-variation":
            return weight * cp.norm1(cp.diff(b, spec.get("order", 1))), []
        case "generalized-l1":
            return weight * cp.norm1(build_matrix(spec["matrix"]) @ b), []
        case "linear-constraint":
            return 0, build_row_bounds(build_matrix(spec["matrix"]), spec.get("lower", -np.inf), spec.get("upper", np.inf), b)
        case "norm-power":
            return weight * cp.power(cp.norm(b, NORMS[spec["norm"]]), spec["power"]), []
        case "nonnegative":
            return 0, [b >= 0]
        case "box":
            return 0, [b >= np.asarray(spec["lower"]), b <= np.asarray(spec["upper"])]
        case "l1-ball":
            return 0, [cp.norm1(b) <= spec["radius"]]
        case "l2-ball":
            return 0, [cp.norm2(b) <= spec["radius"]]
        case "simplex":
            return 0, [b >= 0, cp.sum(b) == spec["total"]]
        case "monotone":
            return 0, [cp.diff(b) <= 0 if spec.get("decreasing") else cp.diff(b) >= 0]
        case "convex-sequence":
            return 0, [cp.diff(b, 2) >= 0]
    raise ValueError(f"No conic model of the penalty {spec['kind']}")


def build_matrix(matrix):
    return scipy.sparse.csr_array(np.asarray(matrix, dtype=float) if isinstance(matrix, list) else matrix)


def build_row_bounds(matrix, lower, upper, b):
    lower, upper = (np.broadcast_to(bound, matrix.shape[0]) for bound in (lower, upper))
    equal = np.flatnonzero(lower == upper)
    above = np.flatnonzero(np.isfinite(lower) & (lower < upper))
    below = np.flatnonzero(np.isfinite(upper) & (lower < upper))
    relations = [(equal, operator.eq, lower), (above, operator.ge, lower), (below, operator.le, upper)]
    return [compare(matrix[rows] @ b, bound[rows]) for rows, compare, bound in relations if rows.size]


def build_group_norm(groups, group_weights, b):
    """One vectorised cone for the groups of each size, which CVXPY compiles far faster than one for each group."""
    total = 0
    for size in {len(group) for group in groups}:
        indices = np.array([group for group in groups if len(group) == size])
        weights = np.array([weight for group, weight in zip(groups, group_weights) if len(group) == size])
        total += weights @ cp.norm(cp.reshape(b[indices.ravel()], indices.shape, order="C"), 2, axis=1)
    return total


def build_sorted_norm(weights, b):
    """Sums of the k largest magnitudes. Each distinct weight costs p more variables."""
    steps = weights - np.append(weights[1:], 0)
    return sum(steps[k] * cp.sum_largest(cp.abs(b), k + 1) for k in np.flatnonzero(steps))


def fit(x, y, spec):
    b = cp.Variable(x.shape[1])
    cost, constraints = build_penalty(spec, b)
    cp.Problem(cp.Minimize(cp.sum_squares(y - x @ b) / 2 + cost), constraints).solve(solver=cp.CLARABEL)
    return {"coefficients": b.value}


def denoise(y, spec):
    b = cp.Variable(y.size)
    cost, constraints = build_penalty(spec, b)
    cp.Problem(cp.Minimize(cp.sum_squares(y - b) / 2 + cost), constraints).solve(solver=cp.CLARABEL)
    return {"coefficients": b.value}
