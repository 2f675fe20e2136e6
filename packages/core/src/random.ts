import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus, xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { InputError } from "./errors.js";
import { validateInteger } from "./validation.js";

export const DEFAULT_SEED = 1;

/**
 * Returns the random stream identified by a seed, a purpose such as "folds", and an index such as the number of a draw.
 * Streams with different keys are independent, so work can be split in any way without changing its result.
 */
export function randomStream(seed: number, purpose: string, index = 0): RandomStream {
  validateInteger("seed", seed);
  const key = [seed, Math.floor(seed / 2 ** 32), index, Math.floor(index / 2 ** 32)];
  for (let i = 0; i < purpose.length; i++) key.push(purpose.charCodeAt(i));
  // The generator is linear, so similar states would give related streams: each word of state is a hash of the key.
  const state = [1, 2, 3, 4].map((word) => key.reduce((hash, part) => hashInteger(hash ^ part), hashInteger(word)));
  return new RandomStream(xoroshiro128plusFromState(state));
}

/** Returns a stream with a fixed seed, for the starting points of deterministic iterative methods. */
export function createFixedRandomStream(): RandomStream {
  return new RandomStream(xoroshiro128plus(20170302));
}

/** A bijection of 32-bit integers in which each input bit affects every output bit. */
function hashInteger(bits: number): number {
  bits = (bits + 0x9e3779b9) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/** A reproducible sequence of random variates. Create one with {@link randomStream}. */
export class RandomStream {
  readonly #generator: RandomGenerator;
  #spareNormal = Number.NaN;

  constructor(generator: RandomGenerator) {
    this.#generator = generator;
  }

  /** Uniform on the open interval (0, 1). */
  uniform(): number {
    return uniformFloat64(this.#generator) || 2 ** -54;
  }

  /** An integer from 0 to `count` − 1, each equally likely. */
  integerBelow(count: number): number {
    return uniformInt(this.#generator, 0, count - 1);
  }

  /** A standard normal variate, by the polar method, which makes two at a time. */
  normal(): number {
    const spare = this.#spareNormal;
    if (!Number.isNaN(spare)) {
      this.#spareNormal = Number.NaN;
      return spare;
    }
    for (;;) {
      const u = (this.#generator.next() + 0.5) / 2 ** 31;
      const v = (this.#generator.next() + 0.5) / 2 ** 31;
      const squaredRadius = u * u + v * v;
      if (squaredRadius >= 1) continue;
      const factor = Math.sqrt((-2 * Math.log(squaredRadius)) / squaredRadius);
      this.#spareNormal = v * factor;
      return u * factor;
    }
  }

  normals(count: number, deviation = 1): Float64Array {
    const values = new Float64Array(count);
    for (let i = 0; i < count; i++) values[i] = deviation * this.normal();
    return values;
  }

  /** 0, 1, ..., `count` − 1 in random order. */
  permutation(count: number): Int32Array {
    const order = new Int32Array(count);
    for (let i = 0; i < count; i++) order[i] = i;
    for (let i = count - 1; i > 0; i--) {
      const swapIndex = this.integerBelow(i + 1);
      const swappedValue = order[i];
      order[i] = order[swapIndex];
      order[swapIndex] = swappedValue;
    }
    return order;
  }

  /** `size` distinct integers below `count`, in increasing order, by Floyd's method. */
  subset(count: number, size: number): Int32Array {
    if (size > count) throw new InputError(`Cannot choose ${size} items out of ${count}.`);
    const chosen = new Set<number>();
    for (let last = count - size; last < count; last++) {
      const candidate = this.integerBelow(last + 1);
      chosen.add(chosen.has(candidate) ? last : candidate);
    }
    return Int32Array.from(chosen).sort();
  }
}
