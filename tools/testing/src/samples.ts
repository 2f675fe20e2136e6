import type { Rows } from "./naive.js";

/** Seeded random test data. Independent of the product's own generator, which is itself under test. */
export class Sampler {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed, 0x2c1b3c6d) ^ 0x5bd1e995;
  }

  /** Uniform on (0, 1): a Weyl sequence through an integer mixer. */
  uniform(): number {
    let bits = (this.#state = (this.#state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (((bits ^ (bits >>> 16)) >>> 0) + 0.5) / 2 ** 32;
  }

  /** Returns an integer from `min` to `max`, inclusive. */
  integer(min: number, max: number): number {
    return min + Math.floor(this.uniform() * (max - min + 1));
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.integer(0, choices.length - 1)];
  }

  normal(): number {
    return Math.sqrt(-2 * Math.log(this.uniform())) * Math.sin(2 * Math.PI * this.uniform());
  }

  normals(count: number, deviation = 1): number[] {
    return Array.from({ length: count }, () => deviation * this.normal());
  }

  permutation(count: number): number[] {
    const keys = this.normals(count);
    return [...keys.keys()].sort((a, b) => keys[a] - keys[b]);
  }

  /** Gaussian rows in which neighbouring columns have the given correlation. */
  rows(rowCount: number, columnCount: number, correlation = 0): Rows {
    const innovationScale = Math.sqrt(1 - correlation ** 2);
    return Array.from({ length: rowCount }, () => {
      let previous = this.normal();
      return Array.from(
        { length: columnCount },
        () => (previous = correlation * previous + innovationScale * this.normal()),
      );
    });
  }
}
