import type { Design } from "@tightfit/linalg";
import { createRunningProduct } from "@tightfit/linalg/internal";
import type { Structure } from "@tightfit/penalties/internal";
import type { PenaltyTerms } from "../../duality-gap/certificate.js";
import type { Anchor, Descent, DescentRequest, DescentResult } from "../screened/descent.js";
import { Block, createWorkspace, type Workspace } from "./block.js";
import { GroupScreen } from "./group-screen.js";
import { GroupTable } from "./group-table.js";
import { SweepOrder } from "./sweep-order.js";
import { descendBlocks } from "./sweeps.js";

const MIN_SWEEP_LIMIT = 80;

/** Block coordinate descent for disjoint groups plus a separable term, with over-relaxation and Anderson acceleration. */
export class BlockDescent implements Descent {
  readonly name = "block-descent";
  readonly #screen: GroupScreen;
  readonly #workspace: Workspace;
  readonly #sweepOrder: SweepOrder;
  /** Each is created when its group first enters a working set. */
  readonly #blocks: (Block | undefined)[];

  constructor(
    private readonly design: Design,
    structure: Extract<Structure, { kind: "groups" }>,
  ) {
    const table = new GroupTable(design.columnNorms, structure);
    this.#screen = new GroupScreen(design, table);
    this.#workspace = createWorkspace(table, createRunningProduct(design, table.weights.length));
    this.#sweepOrder = new SweepOrder(table, this.#workspace.product, design.rows);
    this.#blocks = Array.from({ length: table.weights.length });
  }

  restart(anchor: Anchor): number {
    return this.#screen.restart(anchor);
  }

  selectColumns(anchor: Anchor, multiplier: number): Int32Array {
    return this.#screen.selectColumns(anchor, multiplier);
  }

  extendColumns(anchor: Anchor, multiplier: number): Int32Array {
    return this.#screen.extendColumns(anchor, multiplier);
  }

  descend(anchor: Anchor, request: DescentRequest): DescentResult {
    const workspace = this.#workspace;
    workspace.product.reset(1);
    const blocks = this.#screen.groups.map((g) => (this.#blocks[g] ??= new Block(workspace, g)));
    return descendBlocks(
      { anchor, blocks, workspace, sweepOrder: this.#sweepOrder, multiplier: request.multiplier },
      request,
    );
  }

  /** Unlike the conjugate of a general sum, this leaves no first-order error from the groups' directions. */
  evaluatePenalty({ coefficients, correlations }: Anchor, multiplier: number): PenaltyTerms | undefined {
    const { table } = this.#workspace;
    if (!table.isSublinear) return undefined;
    let [value, scale] = [0, 1];
    for (const g of this.#screen.groups) {
      const threshold = multiplier * table.weights[g];
      const rate = table.boundDescentRate(g, correlations, 0, multiplier);
      if (scale * rate > threshold) scale = threshold / rate;
      value += table.evaluate(g, coefficients);
    }
    // Scaling cannot make the correlation of a column without a group norm feasible.
    return scale > 0 ? { value: multiplier * value, conjugate: { point: correlations, scale, value: 0 } } : undefined;
  }

  computeIterationLimit(columnCount: number): number {
    const { rows: rowCount, storage } = this.design;
    // A sparse design makes a sweep much cheaper, but not Newton's factorizations.
    return Math.round(MIN_SWEEP_LIMIT + Math.min(columnCount, rowCount) * (storage === "sparse" ? 4 : 0.4));
  }

  reset(): void {
    this.#sweepOrder.reset();
  }

  dispose(): void {
    this.#workspace.product.dispose();
  }
}
