import { InputError } from "@tightfit/core";
import { denseDesign, identityDesign, type Design } from "@tightfit/linalg";
import { addScaled, distance } from "@tightfit/linalg/internal";
import { l1 } from "@tightfit/penalties";
import { converged, createSolver } from "@tightfit/solvers";
import { Sampler, sum } from "@tightfit/testing";
import { describe, expect, test } from "vitest";
import {
  adversarialTarget,
  compatibilityConstant,
  coneWidth,
  isometryConstant,
  largeLambdaBounds,
  restrictedEigenvalue,
  smallLambdaBound,
  strongSignalBound,
} from "../dist/index.js";
import { createGaussianRows } from "./fixtures.js";

const SIGMAS = [0.1, 1, 100];

function createOrthogonalDesign(size: number) {
  return identityDesign(size).rescaled({ scales: new Float64Array(size).fill(1 / Math.sqrt(size)) });
}

/** n + 1 columns that sum to zero, with every correlation −1/n. Its rows are Helmert's contrasts. */
function createSimplexFrame(rowCount: number) {
  return denseDesign(
    Array.from({ length: rowCount }, (_, i) => {
      const unit = Math.sqrt((rowCount + 1) / ((i + 1) * (i + 2)));
      return Array.from({ length: rowCount + 1 }, (_, j) => (j <= i ? unit : j === i + 1 ? -(i + 1) * unit : 0));
    }),
  );
}

function simulateErrors(design: Design, target: Float64Array, paperLambda: number, sigma: number, draws = 200) {
  const solver = createSolver(design, l1({ weight: Math.sqrt(design.rows) * paperLambda }));
  const mean = design.times(target);
  const random = new Sampler(7);
  return Array.from({ length: draws }, () => {
    const response = addScaled(mean, sigma, Float64Array.from(random.normals(design.rows)));
    return distance(design.times(converged(solver.solve(response)).coefficients), mean);
  });
}

/** A lower confidence bound on the frequency: the estimate minus three standard errors. */
function computeFrequencyBound(errors: number[], holds: (error: number) => boolean) {
  const frequency = errors.filter(holds).length / errors.length;
  return frequency - 3 * Math.sqrt((frequency * (1 - frequency) + 1 / errors.length) / errors.length);
}

function computeConstants(design: Design, sparsity: number, gamma: number) {
  return {
    gamma,
    isometry: isometryConstant(design, { sparsity }),
    restrictedEigenvalue: restrictedEigenvalue(design, { sparsity, c0: coneWidth(gamma) }),
  };
}

// Lambda is in units of σ, and the bounds in units of λ√s.
const wellConditioned = [
  {
    name: "√n I, n = 100",
    design: createOrthogonalDesign(100),
    sparsity: 5,
    gamma: 1,
    lambda: 10,
    paper: [0.057, 1.89],
    sharp: [0.47, 1.28],
  },
  {
    name: "√n I, n = 1000",
    design: createOrthogonalDesign(1000),
    sparsity: 10,
    gamma: 0.1,
    lambda: 5.45,
    paper: [0.038, 1.93],
    sharp: [0.39, 1.38],
  },
  {
    name: "a simplex frame",
    design: createSimplexFrame(400),
    sparsity: 2,
    gamma: 2,
    lambda: 17,
    paper: [0.11, 1.79],
    sharp: [0.51, 1.24],
  },
];

describe("Theorem 4.1", () => {
  const gaussian = {
    name: "a Gaussian design",
    design: denseDesign(createGaussianRows(100, 200)),
    sparsity: 8,
    lambda: 3,
  };

  test.each([...wellConditioned, gaussian])("the target's error is large as often as claimed, on $name", (instance) => {
    const { design, sparsity, lambda } = instance;
    const compatibility = compatibilityConstant(design, { support: Array.from({ length: sparsity }, (_, j) => 3 * j) });
    for (const sigma of SIGMAS) {
      const paperLambda = lambda * sigma;
      const { conclusion, target } = adversarialTarget(design, { compatibility, paperLambda, noise: { sigma } });
      expect(conclusion!.bound / ((0.99 * paperLambda * Math.sqrt(sparsity)) / compatibility.upper)).toBeCloseTo(1, 7);
      expect(target!.every((value, j) => (value !== 0) === compatibility.support.includes(j))).toBe(true);
      const errors = simulateErrors(design, target!, paperLambda, sigma, 600);
      expect(conclusion!.probability).toBe(0.49);
      expect(computeFrequencyBound(errors, (error) => error >= conclusion!.bound)).toBeGreaterThan(0.49);
    }
  });

  test("without noise, the target's error is λ√|T|/φ itself", () => {
    const design = denseDesign(createGaussianRows(40, 60, { correlation: 0.6 }));
    const compatibility = compatibilityConstant(design, { support: [3, 4, 5, 6, 20] });
    const { target } = adversarialTarget(design, { compatibility, paperLambda: 2, noise: { normQuantile: 1e-9 } });
    expect(simulateErrors(design, target!, 2, 0, 1)[0]).toBeCloseTo((2 * Math.sqrt(5)) / compatibility.upper, 6);
  });

  test("applies while the constant is only bracketed", () => {
    const { design } = gaussian;
    const compatibility = compatibilityConstant(design, { support: [0, 1, 2, 3], seconds: 0 });
    const { conclusion, target } = adversarialTarget(design, { compatibility, paperLambda: 3, noise: { sigma: 1 } });
    expect(compatibility.lower).toBe(0);
    expect(
      computeFrequencyBound(simulateErrors(design, target!, 3, 1), (error) => error >= conclusion!.bound),
    ).toBeGreaterThan(0.49);
  });

  test("has no conclusion when the constant is zero", () => {
    const design = denseDesign(createGaussianRows(10, 4).map((row) => [...row, row[0]]));
    const compatibility = compatibilityConstant(design, { support: [0, 4] });
    expect(adversarialTarget(design, { compatibility, paperLambda: 1, noise: { sigma: 1 } })).toMatchObject({
      hypotheses: [{ subject: "compatibility", verdict: "fails" }],
      conclusion: null,
      target: null,
    });
  });
});

describe("Theorem 4.2", () => {
  test.each(wellConditioned)(
    "both halves hold as often as claimed, on $name",
    ({ design, sparsity, gamma, ...instance }) => {
      const constants = computeConstants(design, sparsity, gamma);
      for (const sigma of SIGMAS) {
        const paperLambda = instance.lambda * sigma;
        const unit = paperLambda * Math.sqrt(sparsity);
        for (const smallestCoefficient of [paperLambda / Math.sqrt(design.rows), 1000 * sigma]) {
          const target = new Float64Array(design.columns).fill(smallestCoefficient, 0, sparsity);
          const errors = simulateErrors(design, target, paperLambda, sigma, 100);
          for (const sharpen of [false, true]) {
            const { lower, upper } = largeLambdaBounds(design, {
              ...constants,
              paperLambda,
              sigma,
              smallestCoefficient,
              sharpen,
            });
            const [lowerConclusion, upperConclusion] = [lower.conclusion!, upper.conclusion!];
            const expected = sharpen ? instance.sharp : instance.paper;
            expect(Math.abs(lowerConclusion.bound / unit - expected[0])).toBeLessThan(0.01);
            expect(Math.abs(upperConclusion.bound / unit - expected[1])).toBeLessThan(0.01);
            expect([lowerConclusion.probability, upperConclusion.probability]).toEqual([0.26, 0.76]);
            expect(computeFrequencyBound(errors, (error) => error >= lowerConclusion.bound)).toBeGreaterThan(0.26);
            expect(computeFrequencyBound(errors, (error) => error <= upperConclusion.bound)).toBeGreaterThan(0.76);
          }
        }
      }
    },
  );

  const design = createOrthogonalDesign(100);
  const setting = { ...computeConstants(design, 5, 1), paperLambda: 10, sigma: 1 };

  test("reports the shortfall of lambda, and gives no bound", () => {
    const { upper, lower, slope } = largeLambdaBounds(design, { ...setting, paperLambda: 5 });
    expect(upper.hypotheses[0]).toMatchObject({ subject: "lambda", verdict: "fails" });
    expect(upper.hypotheses[0].shortfall).toBeCloseTo(2 * (1 + Math.sqrt(2 * Math.log(180 * Math.E))) - 5, 8);
    expect([upper.conclusion, lower.conclusion, slope.conclusion]).toEqual([null, null, null]);
  });

  test("needs the size of the coefficients for its lower half", () => {
    const getVerdict = (smallestCoefficient?: number) => {
      const { hypotheses, conclusion } = largeLambdaBounds(design, { ...setting, smallestCoefficient }).lower;
      return [hypotheses.at(-1)!.verdict, conclusion !== null];
    };
    expect(getVerdict()).toEqual(["undecided", false]);
    expect(getVerdict(0.1)).toEqual(["fails", false]);
    expect(getVerdict(0.12)).toEqual(["holds", true]);
  });

  test("uses the end of each bracket that keeps it valid, and is undecided between the ends", () => {
    const isometry = { ...setting.isometry, upper: 0.05 };
    const kappa = { ...setting.restrictedEigenvalue, lower: 0.9 };
    const exact = largeLambdaBounds(design, setting);
    const loose = largeLambdaBounds(design, { ...setting, isometry, restrictedEigenvalue: kappa });
    expect(loose.lowerConstant).toBeCloseTo(1 / 1.05, 12);
    expect(loose.upperConstant - exact.upperConstant).toBeCloseTo((1 + Math.sqrt(3 / Math.log(180 * Math.E))) / 9, 8);
    expect(loose.lower.hypotheses.map(({ verdict }) => verdict)).toEqual(["holds", "holds", "undecided"]);
    const between = largeLambdaBounds(design, { ...setting, isometry, paperLambda: 9.2 }).upper;
    expect(between).toMatchObject({ hypotheses: [{ verdict: "undecided" }, { verdict: "holds" }], conclusion: null });
  });

  test("includes the error of an intercept", () => {
    const computeBound = (intercept: boolean) =>
      largeLambdaBounds(design, { ...setting, intercept }).upper.conclusion!.bound;
    expect(computeBound(true) - computeBound(false)).toBeCloseTo(Math.sqrt(6) - Math.sqrt(5), 10);
  });

  test("rejects a restricted eigenvalue for another cone", () => {
    expect(() => largeLambdaBounds(design, { ...setting, gamma: 2 })).toThrow(InputError);
  });
});

describe("H on an orthogonal design", () => {
  const design = createOrthogonalDesign(100);
  const setting = { ...computeConstants(design, 5, 1), paperLambda: 10, sigma: 1, smallestCoefficient: 1 };
  const random = new Sampler(3);
  // Until a coefficient reaches zero, H is the norm of the noise less λ on the support, and of its excess over λ elsewhere.
  const slopes = Array.from({ length: 400 }, () =>
    Math.hypot(...random.normals(100).map((noise, j) => (j < 5 ? noise - 10 : Math.max(0, Math.abs(noise) - 10)))),
  );

  test("Proposition 4.3: H stays under its bound as often as claimed", () => {
    const { bound, probability } = largeLambdaBounds(design, setting).slope.conclusion!;
    expect(computeFrequencyBound(slopes, (slope) => slope <= bound)).toBeGreaterThan(probability!);
  });

  test("Proposition 4.4: H is above λ√s/(1 + δ) half the time, up to the radius that the coefficients allow", () => {
    const { bound, probability, radius } = strongSignalBound(design, setting).conclusion!;
    expect(bound).toBeCloseTo(10 * Math.sqrt(5), 8);
    expect(radius).toBeCloseTo(Math.sqrt(500), 8);
    expect(slopes.filter((slope) => slope >= bound).length / slopes.length).toBeGreaterThanOrEqual(probability!);
    const beyond = strongSignalBound(design, { ...setting, radius: 2 * radius! });
    expect(beyond.conclusion).toBeNull();
    expect(beyond.hypotheses[0].shortfall).toBeCloseTo(1, 8);
  });
});

describe("Theorem 4.5", () => {
  test.each([
    { name: "√n I at d = 1", design: createOrthogonalDesign(100), packingSize: 1, lambda: 0.216, bound: 0.216 },
    { name: "√n I at d = 7", design: createOrthogonalDesign(100), packingSize: 7, lambda: 0.128, bound: 0.339 },
    {
      name: "a Gaussian design",
      design: denseDesign(createGaussianRows(100, 200)),
      packingSize: 1,
      lambda: 0.18,
      bound: 0.19,
    },
  ])("the mean error is above the bound, on $name", ({ design, packingSize, lambda, bound }) => {
    const { orders } = isometryConstant(design, { sparsity: 2 * packingSize });
    for (const sigma of SIGMAS) {
      const paperLambda = lambda * sigma;
      const { conclusion } = smallLambdaBound(design, { orders, packingSize, paperLambda, sigma });
      expect(conclusion!.bound / sigma).toBeCloseTo(bound, 1);
      for (const size of [0, sigma]) {
        const errors = simulateErrors(
          design,
          new Float64Array(design.columns).fill(size, 0, 3),
          paperLambda,
          sigma,
          30,
        );
        // The error is σ-Lipschitz in the noise, so its mean is known to within σ/√draws.
        expect(sum(errors) / 30 - (3 * sigma) / Math.sqrt(30)).toBeGreaterThan(conclusion!.bound);
      }
    }
  });

  const design = createOrthogonalDesign(100);
  const { orders } = isometryConstant(design, { sparsity: 30 });

  test("selects the feasible d with the largest bound", () => {
    const computeBound = (paperLambda: number) => smallLambdaBound(design, { orders, paperLambda, sigma: 1 });
    expect([0.01, 0.16, 0.2].map((lambda) => computeBound(lambda).packingSize)).toEqual([7, 3, 1]);
    expect(computeBound(0.01).conclusion!.bound).toBeCloseTo(Math.sqrt(7 * Math.log(100 / 35)) / 8, 8);
    expect(computeBound(0.3).conclusion).toBeNull();
    expect(computeBound(0.3).hypotheses.at(-1)!.shortfall).toBeCloseTo(0.3 - Math.sqrt(Math.log(20)) / 8, 8);
  });

  test("needs more than 5d columns, and an isometry constant below 1", () => {
    const setting = { paperLambda: 0, sigma: 1 };
    expect(smallLambdaBound(createOrthogonalDesign(5), { ...setting, orders: [] }).hypotheses).toMatchObject([
      { verdict: "fails" },
    ]);
    const copies = denseDesign(createGaussianRows(20, 9).map((row) => [...row, row[0]]));
    const result = smallLambdaBound(copies, { ...setting, orders: isometryConstant(copies, { sparsity: 2 }).orders });
    expect(result).toMatchObject({ hypotheses: [{ verdict: "holds" }, { verdict: "fails" }], conclusion: null });
  });
});
