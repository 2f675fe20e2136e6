import * as fc from "fast-check";
import type { Rows } from "./naive.js";
import { PENALTY_FAMILIES, sampleSpec, type Spec } from "./penalty-samplers.js";
import { Sampler } from "./samples.js";

const DESIGN_SAMPLERS: Record<string, (random: Sampler, n: number, p: number) => Rows> = {
  gaussian: (random, n, p) => random.rows(n, p),
  correlated: (random, n, p) => random.rows(n, p, 0.9),
  ties: (random, n, p) => random.rows(n, p).map((row) => row.map(() => random.integer(-1, 1))),
  duplicate: (random, n, p) => random.rows(n, p).map((row) => row.with(p - 1, -row[0])),
  "zero column": (random, n, p) => random.rows(n, p).map((row) => row.with(0, 0)),
};

export interface Problem {
  family: string;
  shape: string;
  rows: Rows;
  /** Sparse, with ties. It may lie outside the penalty's domain. */
  target: number[];
  noise: number[];
  spec: Spec;
}

export interface ProblemOptions {
  families?: readonly string[];
  maxRows?: number;
  maxColumns?: number;
}

/** Generates small tall and wide problems, including designs with ties and rank deficiency. */
export function problems(options: ProblemOptions = {}): fc.Arbitrary<Problem> {
  const { families = PENALTY_FAMILIES, maxRows = 14, maxColumns = 14 } = options;
  return fc
    .record({
      family: fc.constantFrom(...families),
      shape: fc.constantFrom(...Object.keys(DESIGN_SAMPLERS)),
      n: fc.integer({ min: 1, max: maxRows }),
      p: fc.integer({ min: 1, max: maxColumns }),
      seed: fc.noShrink(fc.noBias(fc.nat())),
    })
    .map(({ family, shape, n, p, seed }) => {
      const random = new Sampler(seed);
      return {
        family,
        shape,
        rows: DESIGN_SAMPLERS[shape](random, n, p),
        target: Array.from({ length: p }, () => random.pick([0, 0, 0, 1, -1, 2 * random.normal()])),
        noise: random.normals(n),
        spec: sampleSpec(family, random, p),
      };
    });
}

/** Generates a seeded sampler, for properties that draw their own data. */
export function samplerArbitrary(): fc.Arbitrary<Sampler> {
  return fc.noShrink(fc.noBias(fc.nat())).map((seed) => new Sampler(seed));
}
