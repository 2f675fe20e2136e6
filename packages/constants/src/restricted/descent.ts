import { addScaled, dot, scale } from "@tightfit/linalg/internal";
import type { Budget } from "../budget.js";
import { runLanczos } from "../eigen.js";
import { findLargestIndices } from "../selection.js";
import { createVectorGenerator } from "../random.js";
import type { BracketState } from "./bracket-state.js";

/** Random starts are best in a wide cone. In a narrow cone the head dominates, so unit vectors are best. */
const RANDOM_STARTS = 20;
const COLUMN_STARTS = 200;

/** Relative decreases at which a descent stops. Only a result near the incumbent is refined to the fine tolerance. */
const COARSE_TOLERANCE = 1e-4;
const FINE_TOLERANCE = 1e-13;
const REFINEMENT_RATIO = 1.002;
const MAX_STEPS = 5000;

/**
 * Returns a resumable step that runs a descent from each of `initialPoints`, then alternately from random points and
 * from the columns of smallest norm.
 */
export function createWitnessSearch(state: BracketState, initialPoints: Float64Array[], budget: Budget): () => void {
  const { gram } = state;
  const random = createVectorGenerator();
  const columns = findLargestIndices(scale(gram.norms, -1), COLUMN_STARTS);
  const starts = initialPoints.map((vector) => () => vector);
  for (let k = 0; k < Math.max(RANDOM_STARTS, columns.length); k++) {
    if (k < RANDOM_STARTS) starts.push(() => random(gram.size));
    if (k < columns.length) starts.push(() => gram.scatter([columns[k]], [1]));
  }

  let completedCount = 0;
  return () => {
    const lipschitzConstant = -runLanczos((vector) => scale(gram.multiply(vector), -1), random(gram.size), budget)
      .value;
    const step = 1 / (1.01 * lipschitzConstant);
    for (; completedCount < starts.length && !state.isClosed; completedCount++) {
      budget.reportProgress("restricted eigenvalue: descent", completedCount, starts.length);
      const previousUpper = state.upper;
      const minimizer = runDescent(state, starts[completedCount](), { step, tolerance: COARSE_TOLERANCE }, budget);
      if (gram.boundNormRatio(minimizer).upper < REFINEMENT_RATIO * previousUpper)
        runDescent(state, minimizer, { step, tolerance: FINE_TOLERANCE }, budget);
    }
  };
}

/** Accelerated projected gradient descent on $u^T G u$, with a momentum restart whenever the value increases. */
function runDescent(
  state: BracketState,
  start: Float64Array,
  { step, tolerance }: { step: number; tolerance: number },
  budget: Budget,
): Float64Array {
  const { gram, cone } = state;
  const zeroThreshold = (1e-8 * state.unit) ** 2;
  let vector = cone.project(start);
  try {
    const image = gram.multiply(vector);
    let value = dot(vector, image);
    /** The gradient steps from the current and the previous iterate. */
    let gradientStep = addScaled(vector, -step, image);
    let previousGradientStep = gradientStep;
    for (let iteration = 0, stepsSinceRestart = 0; iteration < MAX_STEPS && value > zeroThreshold; iteration++) {
      budget.spend(60 * gram.size);
      const momentum = stepsSinceRestart / (stepsSinceRestart + 3);
      const next = cone.project(addScaled(scale(gradientStep, 1 + momentum), -momentum, previousGradientStep));
      const nextImage = gram.multiply(next);
      const decrease = value - dot(next, nextImage);
      const isStalled = !(decrease > tolerance * value);
      if (decrease > 0) {
        vector = next;
        value -= decrease;
        previousGradientStep = gradientStep;
        gradientStep = addScaled(next, -step, nextImage);
      }
      if (isStalled && stepsSinceRestart === 0) break;
      stepsSinceRestart = isStalled ? 0 : stepsSinceRestart + 1;
    }
    return vector;
  } finally {
    // Record the iterate even if the budget interrupts the descent.
    state.recordWitness(vector);
  }
}
