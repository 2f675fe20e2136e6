"""The function M from its definition: one conic solve for each radius."""

import time

import cvxpy as cp
import numpy as np

from conic import build_penalty


def compute_values(x, target, noise, spec, radii):
    """The model is compiled once, with the radius as a parameter."""
    b = cp.Variable(x.shape[1])
    radius = cp.Parameter(nonneg=True, value=radii[0])
    deviation = x @ b - x @ target
    cost, constraints = build_penalty(spec, b)
    problem = cp.Problem(cp.Maximize(noise @ deviation - cost), [cp.norm2(deviation) <= radius, *constraints])
    problem.get_problem_data(cp.CLARABEL)

    start = time.perf_counter()
    results = []
    for radius.value in radii:
        results.append(problem.solve(solver=cp.CLARABEL))
    return {"values": np.array(results), "solvingMilliseconds": 1000 * (time.perf_counter() - start)}
