import type { RandomStream } from "@tightfit/core";
import { createFixedRandomStream } from "@tightfit/core/internal";
import { addScaled } from "@tightfit/linalg/internal";
import { sumComponents } from "./column-effect.js";
import { computeMeanAbsoluteDeviation, type Distribution } from "./column-profiles.js";
import type { Component } from "./components.js";

const DRAW_COUNT = 1024;

/**
 * Returns the mean absolute value of the products in `components`, less their average effect on each column alone.
 * Unlike the products themselves, that does not depend on the columns' origins.
 */
export function computeInteractionSize(components: Component[], distributions: Map<string, Distribution>): number {
  const random = createFixedRandomStream();
  const draws = Array.from(distributions, ([name, distribution]) => [name, drawValues(distribution, random)] as const);
  const total = sumComponents(components, { rowCount: DRAW_COUNT, columns: new Map(draws) });
  for (const draw of draws) {
    addScaled(total, -1, sumComponents(components, { rowCount: DRAW_COUNT, columns: new Map([draw]) }), total);
  }
  return computeMeanAbsoluteDeviation(total);
}

/** Returns a stratified sample in random order. */
function drawValues(distribution: Distribution, random: RandomStream): { values: Float64Array; levels?: string[] } {
  const getProbability = (stratum: number): number => (stratum + 0.5) / DRAW_COUNT;
  const strata = random.permutation(DRAW_COUNT);
  if ("values" in distribution) {
    const { values } = distribution;
    return {
      values: Float64Array.from(strata, (stratum) => values[Math.floor(getProbability(stratum) * values.length)]),
    };
  }
  const { levels, shares } = distribution;
  const values = new Float64Array(DRAW_COUNT);
  for (let stratum = 0, level = 0, cumulativeShare = shares[0]; stratum < DRAW_COUNT; stratum++) {
    while (cumulativeShare < getProbability(stratum) && level < levels.length - 1) cumulativeShare += shares[++level];
    values[strata[stratum]] = level;
  }
  return { values, levels };
}
