import { AndersonAccelerator, gather } from "@tightfit/linalg/internal";
import type { DescentRequest, DescentResult, Prediction } from "../screened/descent.js";
import type { BlockProblem } from "./block.js";
import { descendRadially } from "./radial-descent.js";

const SWEEPS_PER_EXTRAPOLATION = 2;
/** More sweeps average out the differences between their orders, which Anderson acceleration treats as signal. */
const SHUFFLED_SWEEPS_PER_EXTRAPOLATION = 4;
const ANDERSON_HISTORY_LENGTH = 8;
const OVER_RELAXATION = 0.2;
/** One descent reduces the KKT residual to at most this fraction, above the error of single-precision products. */
const MAX_REDUCTION = 3e-6;
/** The radial descent starts once the error that it cannot remove is this fraction of the tolerance. */
const SECOND_ORDER_FRACTION = 0.5;
/** The error of ‖X δ‖² from those products, relative to its value. */
const OBJECTIVE_ACCURACY = 1e-6;

/** Sweeps with over-relaxation and Anderson acceleration, and updates the anchor's coefficients in place. */
export function descendBlocks(problem: BlockProblem, request: DescentRequest): DescentResult {
  const { columns, coefficients, residual } = problem.anchor;
  const { table, product } = problem.workspace;
  const { blocks, sweepOrder } = problem;
  const { kktTolerance, maxIterations } = request;
  product.reset(kktTolerance);
  const prediction = request.predict?.();
  if (prediction) tryPoint(problem, prediction.values, prediction);
  // The benefit of over-relaxation increases as the working set's size approaches the row count.
  const relaxation = 1 + OVER_RELAXATION * Math.min(1, columns.length / residual.length);
  let canFinishRadially =
    !request.isExact && columns.length >= 2 * blocks.length && !!product.defineCombination && table.isSublinear;
  let anderson: AndersonAccelerator | undefined;
  let [iterations, kktResidual, precisionLimit] = [0, Infinity, 0];
  let roundStart: Float64Array | undefined;
  const isShuffled = sweepOrder.shouldShuffleEachSweep(blocks.length);
  let order = sweepOrder.shuffle(blocks.length);
  while (iterations < maxIterations) {
    if (isShuffled && iterations > 0) order = sweepOrder.shuffle(blocks.length);
    const residuals = sweep(problem, order, relaxation);
    kktResidual = residuals.firstOrder;
    if (iterations++ === 0)
      precisionLimit = MAX_REDUCTION * Math.max(kktResidual, Math.sqrt(product.computeSquaredNorm()) / 10);
    const tolerance = Math.max(kktTolerance, precisionLimit);
    if (canFinishRadially && residuals.secondOrder <= SECOND_ORDER_FRACTION * tolerance && kktResidual > tolerance) {
      kktResidual = descendRadially(problem, tolerance);
      canFinishRadially = false;
      anderson?.reset();
      roundStart = undefined;
    }
    if (!(kktResidual > tolerance)) break;
    if (iterations % (isShuffled ? SHUFFLED_SWEEPS_PER_EXTRAPOLATION : SWEEPS_PER_EXTRAPOLATION) !== 0) continue;
    const image = gather(coefficients, columns);
    const proposal =
      roundStart &&
      (anderson ??= new AndersonAccelerator(columns.length, ANDERSON_HISTORY_LENGTH)).next(roundStart, image);
    roundStart = proposal && proposal !== image && tryPoint(problem, proposal) ? proposal : image;
  }
  anderson?.dispose();
  return { iterations, isSolved: Math.max(kktResidual, precisionLimit) <= kktTolerance };
}

/** Clips the extrapolated point `proposal`, and moves there unless that increases the objective. Returns whether it did. */
function tryPoint(
  { anchor, blocks, workspace, multiplier }: BlockProblem,
  proposal: Float64Array,
  prediction?: Prediction,
): boolean {
  const { columns, coefficients, correlations } = anchor;
  const { table, product, steps } = workspace;
  let change = 0;
  for (let b = 0, offset = 0; b < blocks.length; offset += blocks[b++].columns.length)
    change += multiplier * table.clip(blocks[b].group, coefficients, proposal, offset);
  for (let i = 0; i < columns.length; i++)
    change -= correlations[columns[i]] * (steps[i] = proposal[i] - coefficients[columns[i]]);
  const previousSquaredNorm = product.computeSquaredNorm();
  if (prediction) product.addVector(prediction.computeFitChange());
  else product.add(columns, steps, columns.length);
  change += (product.computeSquaredNorm() - previousSquaredNorm) / 2;
  if (change <= OBJECTIVE_ACCURACY * previousSquaredNorm) {
    for (let i = 0; i < columns.length; i++) coefficients[columns[i]] = proposal[i];
    return true;
  }
  for (let i = 0; i < columns.length; i++) steps[i] = -steps[i];
  product.add(columns, steps, columns.length);
  return false;
}

/**
 * Updates each block once. `firstOrder` is the largest step, which measures the KKT residual per unit of column norm.
 * `secondOrder` estimates the equivalent residual that remains after `descendRadially`.
 */
function sweep(
  problem: BlockProblem,
  order: Int32Array,
  relaxation: number,
): { firstOrder: number; secondOrder: number } {
  const { anchor, blocks, multiplier } = problem;
  let firstOrder = 0;
  let secondOrder = 0;
  for (let b = 0; b < blocks.length; b++) {
    const block = blocks[order[b]];
    const size = block.columns.length;
    const step = Math.sqrt(block.update(anchor, multiplier, relaxation) / size);
    if (step === 0) continue;
    firstOrder = Math.max(firstOrder, step);
    if (size > 1)
      secondOrder = Math.max(secondOrder, step * Math.min((step * block.maxNorm) / (multiplier * block.weight), 1));
  }
  return { firstOrder, secondOrder };
}
