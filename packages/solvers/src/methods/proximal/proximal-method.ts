import { subtract } from "@tightfit/linalg/internal";
import { certify, isAcceptable } from "../../duality-gap/certificate.js";
import type { Iterate, Method, SolverContext, Task } from "../method.js";

/** On the identity design, the minimizer is the proximal map of the response. */
export class ProximalMethod implements Method {
  readonly name = "proximal";

  constructor(private readonly context: SolverContext) {}

  solve(task: Task): Iterate {
    const { response, multiplier } = task;
    const { design } = this.context;
    const penalty = this.context.penalty.scaled(multiplier);
    const { point } = penalty.proximal(response, 1);
    const dual = subtract(response, point);
    let certificate = certify(design, task, penalty, { coefficients: point, fitted: point, dual });
    if (!isAcceptable(this.context, task, certificate) && !penalty.splitTerms) {
      const knownConjugate = { ...penalty.conjugateAtSubgradient(dual, point), scale: 1 };
      certificate = certify(design, task, penalty, { coefficients: point, fitted: point, dual, knownConjugate });
    }
    // Without a conjugate, the result of a custom proximal map is accepted uncertified.
    const isUncertifiable =
      !certificate.certified && certificate.objective < Infinity && !penalty.conjugate(dual, point);
    const hasConverged = isUncertifiable || isAcceptable(this.context, task, certificate);
    return { ...certificate, status: hasConverged ? "converged" : "stalled", iterations: 1 };
  }

  dispose(): void {}
}
