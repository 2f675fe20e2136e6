// The random terms of W = z'z − 2√s·u'z + s·u'(2J − I)u at s = 1, where u = S ξ.
// With b = S'z and A = S'(2J − I)S, they are the linear term b'ξ and the quadratic term ξ'Aξ.
import { randomStream, type RandomStream } from "@tightfit/core";
import { denseDesign } from "@tightfit/linalg";
import { addScaled, dot, norm, scale, subtract, sum } from "@tightfit/linalg/internal";
import type { CovarianceFactor } from "./covariance.js";
import type { LinearOperator } from "./matrices.js";
import { drawGamma } from "./noise-models.js";

export interface Pivot {
  /** z = Q'(y − X b): the least-squares fitted values minus the fit's, in the coordinates of `jacobian`. */
  projectedResidual: Float64Array;
  jacobian: LinearOperator;
}

export interface PivotTerms {
  /** tr A, or its estimate. */
  quadraticMean: number;
  /** ‖b‖, the standard deviation of the linear term. */
  linearDeviation: number;
  /** √tr N² for N = S'(I − J)S. The noise in z adds its square to the expectation of b'b. */
  noiseDeviation: number;
  /** Joint draws of the two terms. */
  linear: Float64Array;
  quadratic: Float64Array;
}

/** An input ξ and its image S ξ. */
interface Probe {
  input: Float64Array;
  image: Float64Array;
}

/** Below this skewness, a standardized gamma variate is replaced by a normal one. */
const MIN_SKEWNESS = 1e-3;

/** A product with S can need an iterative solve, so the intervals of several fits share the probes of one factor. */
const PROBE_CACHE = new WeakMap<CovarianceFactor, Map<string, Probe>>();

/** Returns all coordinate vectors if there are at most `maxCount`, and otherwise `maxCount` vectors of random signs. */
function getProbes(factor: CovarianceFactor, maxCount: number, seed: number): Probe[] {
  const { inputDimension } = factor;
  const isExact = inputDimension <= maxCount;
  const cache = PROBE_CACHE.get(factor) ?? new Map<string, Probe>();
  PROBE_CACHE.set(factor, cache);
  const createProbe = (index: number): Probe => {
    const random = randomStream(seed, "error interval probes", index);
    const input = new Float64Array(inputDimension).map((_, i) =>
      isExact ? Number(i === index) : 2 * random.integerBelow(2) - 1,
    );
    return { input, image: factor.multiply(input) };
  };
  return Array.from({ length: Math.min(inputDimension, maxCount) }, (_, index) => {
    const key = isExact ? `${index}` : `${index} ${seed}`;
    if (!cache.has(key)) cache.set(key, createProbe(index));
    return cache.get(key)!;
  });
}

/** Returns the symmetric part of the matrix of products `left[i]`·`right[j]` / `unit`, as a list of rows. */
function computeProducts(left: Float64Array[], right: Float64Array[], unit: number): Float64Array[] {
  const rows = left.map((vector) => new Float64Array(right.length).map((_, j) => dot(vector, right[j]) / unit));
  return rows.map((row, i) => row.map((value, j) => (value + rows[j][i]) / 2));
}

/** The forms ξᵢ'Aξⱼ and ξᵢ'Nξⱼ on the probes, divided by `unit` so that their cubes cannot overflow. */
function computeForms(
  jacobian: LinearOperator,
  probes: Probe[],
): { a: Float64Array[]; n: Float64Array[]; unit: number } {
  const images = probes.map(({ image }) => image);
  const unit = Math.max(...images.map((image) => dot(image, image))) || 1;
  const fitted = computeProducts(
    images,
    images.map((image) => jacobian(image)),
    unit,
  );
  const total = computeProducts(images, images, unit);
  return {
    a: fitted.map((row, i) => addScaled(scale(row, 2), -1, total[i])),
    n: fitted.map((row, i) => subtract(total[i], row)),
    unit,
  };
}

/**
 * Returns tr M, tr M² and tr M³ from the forms ξᵢ'Mξⱼ. For random signs, these are means over distinct probes, which are
 * unbiased.
 */
function computeTraces(forms: Float64Array[], isExact: boolean): [number, number, number] {
  const count = forms.length;
  const trace = forms.reduce((total, row, i) => total + row[i], 0);
  const rows = isExact ? forms : forms.map((row, i) => row.with(i, 0));
  const squareSum = rows.reduce((total, row) => total + dot(row, row), 0);
  const cubeSum = rows.reduce((total, row) => total + sum(row.map((value, j) => value * dot(row, rows[j]))), 0);
  if (isExact) return [trace, squareSum, cubeSum];
  return [trace / count, squareSum / (count * (count - 1)), cubeSum / (count * (count - 1) * (count - 2))];
}

/** Returns b = S'z as its norm and its direction. It has the units of a square, so b'b itself could overflow. */
function computeLinearCoefficients(
  factor: CovarianceFactor,
  z: Float64Array,
): { linearDeviation: number; direction: Float64Array } {
  const residualNorm = norm(z);
  const unitImage = factor.transposeMultiply(scale(z, 1 / (residualNorm || Infinity)));
  const imageNorm = norm(unitImage);
  return { linearDeviation: residualNorm * imageNorm, direction: scale(unitImage, 1 / (imageNorm || Infinity)) };
}

/** Samples the terms exactly, with `factor.inputDimension` products with J. */
export function simulateTerms(
  { projectedResidual, jacobian }: Pivot,
  factor: CovarianceFactor,
  seed: number,
  drawCount: number,
): PivotTerms {
  const { a, n, unit } = computeForms(jacobian, getProbes(factor, Infinity, seed));
  const { linearDeviation, direction } = computeLinearCoefficients(factor, projectedResidual);
  const random = randomStream(seed, "error interval");
  const [linear, quadratic, image] = [drawCount, drawCount, a.length].map((length) => new Float64Array(length));
  using matrix = denseDesign(a);
  for (let draw = 0; draw < drawCount; draw++) {
    const xi = random.normals(a.length);
    matrix.combine(matrix.allColumns, xi, xi.length, image);
    linear[draw] = linearDeviation * dot(xi, direction);
    quadratic[draw] = unit * dot(xi, image);
  }
  return {
    quadraticMean: unit * a.reduce((total, row, i) => total + row[i], 0),
    linearDeviation,
    noiseDeviation: unit * Math.sqrt(n.reduce((total, row) => total + dot(row, row), 0)),
    linear,
    quadratic,
  };
}

/**
 * Samples terms that give W the same first three cumulants at every s, with `probeCount` + 1 products with J.
 *
 * Those cumulants depend only on b'b, b'Ab and tr Aʲ for j ≤ 3. If the traces are estimates, the sampling variance of
 * tr A is added to the variance of the quadratic term.
 */
export function approximateTerms(
  { projectedResidual, jacobian }: Pivot,
  factor: CovarianceFactor,
  seed: number,
  drawCount: number,
  probeCount: number,
): PivotTerms {
  const probes = getProbes(factor, probeCount, seed);
  const isExact = probes.length === factor.inputDimension;
  const { a, n, unit } = computeForms(jacobian, probes);

  // Deflate the direction d of b, whose contribution ρ·ξ₀² to the quadratic term is correlated with the linear term.
  const { linearDeviation, direction } = computeLinearCoefficients(factor, projectedResidual);
  const image = factor.multiply(direction);
  const reflected = scale(addScaled(scale(image, -1), 2, jacobian(image)), 1 / unit);
  const rho = dot(image, reflected);
  const overlaps = Float64Array.from(probes, ({ input }) => dot(input, direction));
  const remainder = a.map((row, i) => addScaled(row, -rho * overlaps[i], overlaps));
  const [trace, squareTrace, cubeTrace] = computeTraces(remainder, isExact);
  // The cross term of tr A³ − ρ³ in the deflated matrix.
  const couplings = overlaps.map((overlap, i) => dot(probes[i].image, reflected) - rho * overlap);
  const crossTerm = (3 * rho * dot(couplings, couplings)) / (isExact ? 1 : probeCount);

  const deviation = Math.sqrt(2 * squareTrace * (isExact ? 1 : 1 + 1 / probeCount));
  const skewness = (8 * (cubeTrace + crossTerm)) / (deviation ** 3 || Infinity);
  const random = randomStream(seed, "error interval");
  const [linear, quadratic] = [new Float64Array(drawCount), new Float64Array(drawCount)];
  for (let draw = 0; draw < drawCount; draw++) {
    const xi = random.normal();
    linear[draw] = linearDeviation * xi;
    quadratic[draw] = unit * (rho * xi * xi + trace + deviation * drawSkewed(random, skewness));
  }
  const noiseDeviation = unit * Math.sqrt(computeTraces(n, isExact)[1]);
  return { quadraticMean: unit * (rho + trace), linearDeviation, noiseDeviation, linear, quadratic };
}

/** Returns a shifted and scaled gamma variate with mean 0, variance 1 and about the given skewness. */
function drawSkewed(random: RandomStream, skewness: number): number {
  if (!(Math.abs(skewness) >= MIN_SKEWNESS)) return random.normal();
  // A Gaussian quadratic form has a skewness of at most √8, which is that of the shape ½. An estimate can exceed it.
  const shape = Math.max(0.5, 4 / skewness ** 2);
  return (Math.sign(skewness) * (drawGamma(random, shape) - shape)) / Math.sqrt(shape);
}
