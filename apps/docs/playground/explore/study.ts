import { randomStream } from "@tightfit/core";
import { denseDesign, type Design } from "@tightfit/linalg";
import { norm, scale } from "@tightfit/linalg/internal";
import { group, l1, nonnegative, ridge, slope, sumOf, totalVariation, type Penalty } from "@tightfit/penalties";
import type { Settings } from "./settings.js";

const GROUP_SIZE = 5;

export interface Study {
  design: Design;
  target: Float64Array;
  noise: Float64Array;
  /** At λ = 1. */
  penalty: Penalty;
}

/** Each component has its own random stream, so a slider changes only its own parameter. */
export function simulateStudy(settings: Settings): Study {
  const { rows: rowCount, columns: columnCount, sparsity, signal, noise, seed } = settings;
  return {
    design: createCorrelatedDesign(settings),
    // The non-zeros are equal, positive and adjacent, so that the target suits every listed penalty.
    target: new Float64Array(columnCount).fill(signal, 0, sparsity),
    noise: randomStream(seed, "noise").normals(rowCount, noise),
    penalty: createPenalty(settings),
  };
}

/** Gaussian columns of norm √n, each correlated with its neighbour. */
function createCorrelatedDesign({ rows: rowCount, columns: columnCount, correlation, seed }: Settings): Design {
  const innovation = Math.sqrt(1 - correlation ** 2);
  const autoregressiveState = randomStream(seed, "first column").normals(rowCount);
  return denseDesign({
    rows: rowCount,
    columns: columnCount,
    fillColumn(j, column) {
      const random = randomStream(seed, "column", j);
      for (let i = 0; i < rowCount; i++)
        autoregressiveState[i] = correlation * autoregressiveState[i] + innovation * random.normal();
      scale(autoregressiveState, Math.sqrt(rowCount) / norm(autoregressiveState), column);
    },
  });
}

function createPenalty({ penalty, rows: rowCount, columns: columnCount }: Settings): Penalty {
  const weight = Math.sqrt(rowCount);
  const createList = <Item>(length: number, item: (index: number) => Item): Item[] =>
    Array.from({ length }, (_, index) => item(index));
  switch (penalty) {
    case "lasso":
      return l1({ weight });
    case "nonnegative-lasso":
      return sumOf([l1({ weight }), nonnegative()]);
    case "elastic-net":
      return sumOf([l1({ weight }), ridge({ weight })]);
    case "ridge":
      return ridge({ weight: rowCount });
    case "group":
      return group({
        weight: 2 * weight,
        groups: createList(columnCount / GROUP_SIZE, (g) => createList(GROUP_SIZE, (j) => GROUP_SIZE * g + j)),
      });
    case "slope":
      return slope({
        weights: createList(
          columnCount,
          (j) => weight * Math.sqrt(Math.log((2 * columnCount) / (j + 1)) / Math.log(2 * columnCount)),
        ),
      });
    case "total-variation":
      return totalVariation({ weight: 4 * weight });
  }
}
