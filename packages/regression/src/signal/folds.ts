import { InputError } from "@tightfit/core";
import { sum } from "@tightfit/linalg/internal";
import { filterPoints, interpolate } from "./points.js";
import { Smoother } from "./smoother.js";

/** Fold k holds out every K-th interior point from k + 1 on, and predicts it by interpolating its neighbors' fits. */
export class InterleavedFolds {
  readonly #smoothers: Smoother[];

  constructor(
    private readonly smoother: Smoother,
    foldCount: number,
  ) {
    const { points, shape } = smoother;
    const interiorCount = points.means.length - 2;
    if (interiorCount < foldCount || points.means.length - Math.ceil(interiorCount / foldCount) <= shape.order) {
      throw new InputError(`The series has ${points.means.length} distinct positions, too few for ${foldCount} folds.`);
    }
    this.#smoothers = Array.from({ length: foldCount }, (_, fold) => {
      const isTraining = (index: number): boolean =>
        index === 0 || index > interiorCount || (index - 1) % foldCount !== fold;
      return new Smoother(filterPoints(points, isTraining), shape);
    });
  }

  /** Returns the mean squared error of the held-out means, weighted by their counts. */
  computeError(lambda: number): number {
    const { positions, means, counts } = this.smoother.points;
    let total = 0;
    for (const [fold, smoother] of this.#smoothers.entries()) {
      const { values } = smoother.fit(lambda);
      for (let i = fold + 1; i < means.length - 1; i += this.#smoothers.length) {
        total += counts[i] * (means[i] - interpolate(smoother.points.positions, values, positions[i])) ** 2;
      }
    }
    return total / sum(counts.subarray(1, -1));
  }

  [Symbol.dispose](): void {
    for (const smoother of this.#smoothers) smoother[Symbol.dispose]();
  }
}
