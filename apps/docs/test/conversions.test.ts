// Checks each conversion on the page for glmnet and scikit-learn users against output of those tools.
// The scripts in conversions/ regenerate the fixtures.
import { fit, type FitOptions } from "tightfit";
import { describe, expect, test } from "vitest";
import glmnet from "./conversions/glmnet.json" with { type: "json" };
import scikitLearn from "./conversions/scikit-learn.json" with { type: "json" };
import table from "./conversions/table.json" with { type: "json" };

const { x, y, weights, folds } = table;
const names = x[0].map((_, j) => `x${j + 1}`);
const predictors = Object.fromEntries(names.map((name, j) => [name, x.map((row) => row[j])]));
const unitWeights = y.map(() => 1);

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const computeWeightedMean = (values: number[], w: number[]) => sum(values.map((value, i) => w[i] * value)) / sum(w);
const closeToEach = (values: number[], digits = 7) => values.map((value) => expect.closeTo(value, digits));

function fitTable(isWeighted: boolean, options: FitOptions) {
  const data = { ...predictors, y, w: isWeighted ? weights : unitWeights, ...(options.foldColumn && { folds }) };
  return fit(data, { response: "y", weights: "w", ...options });
}

async function fitCoefficients(isWeighted: boolean, options: FitOptions) {
  const { intercept, coefficients } = await fitTable(isWeighted, options);
  return [intercept, ...names.map((name) => coefficients[name])];
}

interface GlmnetArguments {
  lambda: number;
  weighted: boolean;
  alpha?: number;
  intercept?: boolean;
  standardize?: boolean;
  exclude?: number;
  "penalty.factor"?: (number | string)[];
  "lower.limits"?: number;
  "upper.limits"?: number;
}

function convertGlmnetArguments(given: GlmnetArguments): FitOptions {
  const { lambda, alpha = 1, intercept = true, standardize = true } = given;
  const w = given.weighted ? weights : unitWeights;
  const center = intercept ? computeWeightedMean(y, w) : 0;
  const squaredDeviations = y.map((value) => (value - center) ** 2);
  const responseScale = Math.sqrt(computeWeightedMean(squaredDeviations, w));
  const convertedLambda = lambda * (alpha + (1 - alpha) / responseScale);

  const factors = (given["penalty.factor"] ?? names.map(() => 1)).map((factor, j) =>
    factor === "Inf" || j + 1 === given.exclude ? Infinity : Number(factor),
  );
  const meanFactor = sum(factors.map((factor) => (factor === Infinity ? 1 : factor))) / names.length;
  return {
    lambda: convertedLambda / meanFactor,
    penaltyFactor: Object.fromEntries(names.map((name, j) => [name, factors[j]])),
    intercept,
    standardize,
    ...(given["lower.limits"] === undefined
      ? { l1Ratio: (lambda * alpha) / convertedLambda }
      : { penalty: `lasso+box:${given["lower.limits"]},${given["upper.limits"]}` }),
  };
}

describe("glmnet", () => {
  test.for(Object.entries(glmnet.fits))("%s converts", async ([, { arguments: given, coefficients }]) => {
    expect(await fitCoefficients(given.weighted, convertGlmnetArguments(given))).toEqual(closeToEach(coefficients));
  });

  test("the same folds and lambdas give the same curve, lambda.min and lambda.1se", async () => {
    const expected = glmnet.givenGrid;
    const { crossValidation } = await fitTable(true, { foldColumn: "folds", lambda: expected.lambda });
    expect(crossValidation).toMatchObject({
      meanSquaredError: closeToEach(expected.cvm),
      standardError: closeToEach(expected.cvsd),
      lambdaMin: expected["lambda.min"],
      lambdaOneSe: expected["lambda.1se"],
    });
  });

  test("the default grids start at the same lambda, but differ in spacing and in lambda.1se", async () => {
    const { lambda: glmnetLambdas, "lambda.1se": glmnetOneSe } = glmnet.defaultGrid;
    const { lambdas, lambdaOneSe } = (await fitTable(true, { foldColumn: "folds" })).crossValidation!;
    expect(lambdas[0]).toBeCloseTo(glmnetLambdas[0], 7);
    expect((glmnetLambdas[1] / glmnetLambdas[0]) ** 99).toBeCloseTo(1e-4, 9);
    expect((lambdas[1] / lambdas[0]) ** 99).toBeCloseTo(1e-3, 9);
    expect(glmnetLambdas.length).toBeLessThan(100);
    expect(lambdaOneSe).not.toBeCloseTo(glmnetOneSe, 3);
  });
});

interface ScikitLearnArguments {
  estimator: string;
  alpha: number;
  weighted: boolean;
  scaled: boolean;
  l1_ratio?: number;
  fit_intercept?: boolean;
  positive?: boolean;
}

function convertScikitLearnArguments(given: ScikitLearnArguments): FitOptions {
  const isRidge = given.estimator === "Ridge";
  return {
    lambda: isRidge ? given.alpha / sum(given.weighted ? weights : unitWeights) : given.alpha,
    l1Ratio: isRidge ? 0 : given.l1_ratio,
    standardize: given.scaled,
    intercept: given.fit_intercept,
    nonnegative: given.positive,
  };
}

describe("scikit-learn", () => {
  test.for(Object.entries(scikitLearn.fits))("%s converts", async ([, { arguments: given, coefficients }]) => {
    const options = convertScikitLearnArguments(given);
    expect(await fitCoefficients(given.weighted, options)).toEqual(closeToEach(coefficients));
  });

  test("LassoCV has the same default grid, and its fold errors weighted by size give the curve", async () => {
    const { alphas, foldErrorsAtIndex50 } = scikitLearn.defaultGrid;
    const result = await fitTable(false, { foldColumn: "folds", standardize: false });
    const { lambdas, meanSquaredError } = result.crossValidation!;
    const foldSizes = foldErrorsAtIndex50.map((_, k) => folds.filter((fold) => fold === k + 1).length);
    expect(lambdas.slice(0, 100)).toEqual(closeToEach(alphas));
    expect(meanSquaredError[50]).toBeCloseTo(computeWeightedMean(foldErrorsAtIndex50, foldSizes), 7);
  });
});
