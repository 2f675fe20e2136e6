import type { Design } from "@tightfit/linalg";
import {
  addScaled,
  type ConjugateGradientOptions,
  type ConjugateGradientResult,
  findSupport,
  solveConjugateGradient,
} from "@tightfit/linalg/internal";
import type { Jacobian } from "@tightfit/penalties";
import { applyJacobian } from "@tightfit/penalties/internal";

/** A matrix-free representation of I + σ X J X', solved by conjugate gradients. */
export class ImplicitSystem {
  /** The columns on which J is not 0. */
  readonly activeColumns: Int32Array;

  constructor(
    private readonly design: Design,
    private readonly jacobian: Jacobian,
    private readonly stepSize: number,
  ) {
    const activeMask = jacobian.diagonal?.slice() ?? new Float64Array(design.columns);
    for (const { indices } of jacobian.blocks) for (let i = 0; i < indices.length; i++) activeMask[indices[i]] = 1;
    this.activeColumns = findSupport(activeMask);
  }

  solve(rhs: Float64Array, options: ConjugateGradientOptions): ConjugateGradientResult {
    const { design, jacobian, stepSize, activeColumns } = this;
    const [packed, scattered] = [new Float64Array(activeColumns.length), new Float64Array(design.columns)];
    const image = new Float64Array(rhs.length);
    const multiply = (direction: Float64Array): Float64Array => {
      design.correlate(direction, activeColumns, activeColumns.length, packed);
      for (let i = 0; i < activeColumns.length; i++) scattered[activeColumns[i]] = packed[i];
      const product = applyJacobian(jacobian, scattered);
      for (let i = 0; i < activeColumns.length; i++) packed[i] = product[activeColumns[i]];
      design.combine(activeColumns, packed, activeColumns.length, image);
      return addScaled(direction, stepSize, image, image);
    };
    return solveConjugateGradient(multiply, rhs, options);
  }
}
