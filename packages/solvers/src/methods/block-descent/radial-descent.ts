import { range } from "@tightfit/linalg/internal";
import type { BlockProblem } from "./block.js";

/** Limits the ratio of blocks to rows in the formula for the over-relaxation. */
const MAX_ASPECT_RATIO = 0.85;
const MAX_SWEEPS = 100;
/** A zero block takes part if its descent rate is at least this fraction of its entry threshold. */
const ENTRY_FRACTION = 0.98;

/** Each block's coefficients are its radius times its direction. */
interface Rays {
  /** The positions of the blocks that take part. The other arrays follow this order. */
  blockIndices: number[];
  radii: Float64Array;
  /** The objective's descent rates at the anchor. */
  rates: Float64Array;
  curvatures: Float64Array;
}

/**
 * Minimizes over the norms of sublinear blocks, with their directions fixed, by coordinate descent on one combined
 * column for each block. The duality gap is of first order in the norms' errors but of second order in the directions',
 * so this meets a gap tolerance several sweeps sooner. Returns the last sweep's KKT residual.
 */
export function descendRadially(problem: BlockProblem, kktTolerance: number): number {
  const { anchor, blocks, workspace, sweepOrder } = problem;
  const rays = defineRays(problem);
  const count = rays.blockIndices.length;
  const fixedOrder = sweepOrder.shouldShuffleEachSweep(count) ? undefined : range(count);
  let kktResidual = Infinity;
  for (let sweep = 0; sweep < MAX_SWEEPS && kktResidual > kktTolerance; sweep++)
    kktResidual = sweepRays(problem, rays, fixedOrder ?? sweepOrder.shuffle(count));
  const directions = workspace.steps;
  for (let k = 0; k < count; k++) {
    const { columns } = blocks[rays.blockIndices[k]];
    for (let i = 0; i < columns.length; i++)
      anchor.coefficients[columns[i]] = rays.radii[k] * directions[columns[i]] + 0;
  }
  return kktResidual;
}

function sweepRays(
  { anchor, workspace: { product } }: BlockProblem,
  { radii, rates, curvatures }: Rays,
  order: Int32Array,
): number {
  const count = order.length;
  // This suits independent columns, whose conditioning worsens as their count approaches the row count.
  const relaxation = 2 / (1 + Math.sqrt(1 - Math.min(count / anchor.residual.length, MAX_ASPECT_RATIO)));
  let kktResidual = 0;
  let correlation = count > 0 ? product.stepCombinations!(0, 0, order[0]) : 0;
  for (let i = 0; i < count; i++) {
    const k = order[i];
    const step = Math.max((relaxation * (rates[k] - correlation)) / curvatures[k], -radii[k]);
    radii[k] += step;
    kktResidual = Math.max(kktResidual, Math.abs(step) * curvatures[k]);
    correlation = product.stepCombinations!(k, step, order[Math.min(i + 1, count - 1)]);
  }
  return kktResidual;
}

/** Writes the directions to `workspace.steps`, by column. */
function defineRays({ anchor: { coefficients, correlations }, blocks, workspace, multiplier }: BlockProblem): Rays {
  const { table, product, gradient: direction, steps: directions } = workspace;
  const { form } = table;
  const blockIndices: number[] = [];
  const radii = new Float64Array(blocks.length);
  const rates = new Float64Array(blocks.length);
  const curvatures = new Float64Array(blocks.length);
  for (let b = 0; b < blocks.length; b++) {
    const { columns, weight, maxNorm } = blocks[b];
    const size = columns.length;
    const k = blockIndices.length;
    let squaredNorm = 0;
    for (let i = 0; i < size; i++) squaredNorm += (direction[i] = coefficients[columns[i]]) * direction[i];
    let length = Math.sqrt(squaredNorm);
    radii[k] = length * maxNorm;
    if (length === 0) {
      blocks[b].computeGradient(correlations);
      length = table.shrink(columns, direction, multiplier);
      if (!(length > ENTRY_FRACTION * multiplier * weight)) continue;
    }
    const factor = 1 / (length * maxNorm);
    let rate = (-multiplier * weight) / maxNorm;
    for (let i = 0; i < size; i++) {
      const j = columns[i];
      directions[j] = direction[i] *= factor;
      rate += direction[i] * correlations[j];
      if (form) rate -= multiplier * form.weight[j] * Math.abs(direction[i]);
    }
    rates[k] = rate;
    curvatures[k] = product.defineCombination!(k, columns, direction, size);
    if (curvatures[k] > 0) blockIndices.push(b);
  }
  return { blockIndices, radii, rates, curvatures };
}
