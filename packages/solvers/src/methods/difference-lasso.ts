import { denseDesign, type Design } from "@tightfit/linalg";
import { addScaled } from "@tightfit/linalg/internal";
import { Separable } from "@tightfit/penalties/internal";
import { certify, isAcceptable } from "../duality-gap/certificate.js";
import { ActiveSet } from "./active-set/active-set.js";
import type { Iterate, Method, SolverContext, Task } from "./method.js";

/**
 * Total variation as a Lasso on the differences b[j] − b[j − 1], with b[0] unpenalized. The column of difference j is
 * the sum of the design's columns from j on. The certificate is that of the original problem.
 */
export class DifferenceLasso implements Method {
  readonly name = "active-set";
  readonly #design: Design;
  readonly #lasso: ActiveSet;

  constructor(
    private readonly context: SolverContext,
    weight: number,
  ) {
    const { rows: rowCount, columns: columnCount } = context.design;
    // The differences are in reverse order, so that each column extends the sum in the one before it.
    const total = new Float64Array(rowCount);
    const design = (this.#design = denseDesign({
      rows: rowCount,
      columns: columnCount,
      fillColumn: (k, out) => out.set(addScaled(total, 1, context.design.column(columnCount - 1 - k, out), total)),
    }));
    const penalty = new Separable({ weight: new Float64Array(columnCount).fill(weight, 0, -1) });
    this.#lasso = new ActiveSet({ ...context, design, penalty }, penalty.separable(columnCount), Infinity);
  }

  solve(task: Task): Iterate {
    const { design, penalty } = this.context;
    const start = task.start?.map((value, j, values) => value - (values[j - 1] ?? 0)).reverse();
    const { coefficients: differences, dualPoint: dual, status, iterations } = this.#lasso.solve({ ...task, start });
    const coefficients = new Float64Array(design.columns);
    for (let j = 0, total = 0; j < coefficients.length; j++)
      coefficients[j] = total += differences[design.columns - 1 - j];
    const fitted = new Float64Array(design.rows);
    design.combine(design.allColumns, coefficients, design.columns, fitted);
    const certificate = certify(design, task, penalty.scaled(task.multiplier), { coefficients, fitted, dual });
    const isRejected = status === "converged" && !isAcceptable(this.context, task, certificate);
    return { ...certificate, status: isRejected ? "stalled" : status, iterations };
  }

  dispose(): void {
    this.#lasso.dispose();
    this.#design.dispose();
  }
}
