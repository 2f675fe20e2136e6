"""The compatibility constant by enumeration: one quadratic program for each pattern of signs."""

import clarabel
import numpy as np
from scipy import sparse


def compute_compatibility(x, size, patterns):
    """The least value over the given patterns, for the first `size` columns at c0 = 1.

    Each program is min |z|^2 with a_j'z equal to the sign on the support, and at most 1 in magnitude elsewhere.
    Clarabel is called directly, so no time goes into modelling.
    """
    rows, columns = x.shape
    a = x.T / np.sqrt(rows)
    squares = sparse.csc_matrix(2 * np.eye(rows))
    constraints = sparse.csc_matrix(np.vstack([a, -a[size:]]))
    limits = np.ones(2 * (columns - size))
    cones = [clarabel.ZeroConeT(size), clarabel.NonnegativeConeT(len(limits))]
    settings = clarabel.DefaultSettings()
    settings.verbose = False

    costs = [
        clarabel.DefaultSolver(squares, np.zeros(rows), constraints, np.append(signs, limits), cones, settings)
        .solve()
        .obj_val
        for signs in np.reshape(patterns, (-1, size))
    ]
    return {"value": float(np.sqrt(size / max(costs)))}
