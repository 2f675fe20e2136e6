import { randomStream } from "@tightfit/stochastic/random";
import { innerProduct, sum } from "@tightfit/testing";
import { expect, test } from "vitest";
import { drawNoise } from "../dist/index.js";
import { normalCdf } from "../dist/internal.js";

/** Returns the scaled Kolmogorov–Smirnov statistic, which exceeds 1.95 with probability 0.001. */
function computeKolmogorovStatistic(values, cdf) {
  const deviations = values.toSorted().map((value, i) => Math.abs(cdf(value) - (i + 0.5) / values.length));
  return deviations.reduce((a, b) => Math.max(a, b)) * Math.sqrt(values.length);
}

test("variates are normal within a stream and across adjacent streams", () => {
  const count = 50_000;
  const byStreamIndex = new Float64Array(count).map((_, i) => randomStream(1, "test", i).normal());
  const bySeed = new Float64Array(count).map((_, i) => randomStream(i, "test").normal());
  for (const values of [randomStream(1, "test").normals(count), byStreamIndex, bySeed]) {
    expect(computeKolmogorovStatistic(values, normalCdf)).toBeLessThan(1.95);
    expect(Math.abs(innerProduct(values.subarray(1), values))).toBeLessThan(4 * Math.sqrt(count));
  }
});

test("Student noise has the t distribution, scaled to variance sigma squared", () => {
  const noise = drawNoise(50_000, { sigma: 2, noise: { student: 4 } });
  const cdf = (value) => {
    const t = (value / 2) * Math.SQRT2;
    return 0.5 + (t * (t * t + 6)) / (2 * (t * t + 4) ** 1.5);
  };
  expect(computeKolmogorovStatistic(noise, cdf)).toBeLessThan(1.95);
});

test("Rademacher noise is plus or minus sigma with equal probability", () => {
  const noise = drawNoise(10_000, { sigma: 3, noise: "rademacher" });
  expect(new Set(noise)).toEqual(new Set([3, -3]));
  expect(Math.abs(sum(noise))).toBeLessThan(4 * 3 * 100);
});

test.each([
  [{ sigma: 0 }, /sigma is 0, but must be/],
  [{ sigma: 1, seed: 0.5 }, /seed is 0.5, but must be an integer/],
  [{ sigma: 1, noise: "cauchy" }, /noise is "cauchy"/],
  [{ sigma: 1, noise: { student: 2 } }, /noise.student is 2, but must be a finite number above 2/],
  [{ sigma: 1, sed: 2 }, /no option "sed". Did you mean "seed"/],
  [{ sigma: 1, noise: () => [1] }, /has 1 values, but 3/],
])("rejects the noise options %o", (options, message) => {
  expect(() => drawNoise(3, options)).toThrow(message);
});
