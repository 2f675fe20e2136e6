import { audit, type AuditOptions } from "@tightfit/regression";
import { innerProduct, multiply, type Rows, Sampler, sum } from "@tightfit/testing";
import { createFailure, type Suite, type Tally, type TrialResult } from "./tally.js";

/** A table that satisfies the audit's assumptions, with its true mean. */
interface AuditTrial {
  group: string;
  x: Rows;
  y: number[];
  mean: number[];
  weights: number[];
  options: AuditOptions;
}

interface Scenario {
  name: string;
  confidenceLevel: number;
  isTall: boolean;
  isSigmaGiven: boolean;
  options?: (random: Sampler, sigma: number) => AuditOptions;
}

const sampleSmallLambda = (random: Sampler, sigma: number): AuditOptions => ({
  lambda: sigma * (0.01 + 0.1 * random.uniform()),
});

function sampleOtherPenalty(random: Sampler, sigma: number): AuditOptions {
  // A short lambda list keeps these audits fast, while the selected λ still depends on the data.
  const lambda = [0.3 * sigma, 0.1 * sigma, 0.03 * sigma];
  return random.pick<AuditOptions>([
    { lambda, l1Ratio: 0.5 },
    { lambda, l1Ratio: 0 },
    { lambda, nonnegative: true },
    { lambda, penaltyFactor: { x1: 0, x2: 3 } },
    { lambda, penalty: { kind: "total-variation" } },
    { lambda, penalty: { kind: "norm-power", norm: "l2", power: 1 } },
    { penalty: { kind: "l1-ball", radius: 2 } },
    { penalty: { kind: "monotone" } },
  ]);
}

// The scenarios at 50% confidence have narrower intervals, so they are more sensitive to an incorrect bound.
const SCENARIOS: Scenario[] = [
  { name: "tall, σ estimated", confidenceLevel: 0.95, isTall: true, isSigmaGiven: false },
  { name: "tall, σ given", confidenceLevel: 0.95, isTall: true, isSigmaGiven: true },
  {
    name: "tall, σ estimated, small λ",
    confidenceLevel: 0.95,
    isTall: true,
    isSigmaGiven: false,
    options: sampleSmallLambda,
  },
  {
    name: "tall, σ estimated, other penalties",
    confidenceLevel: 0.95,
    isTall: true,
    isSigmaGiven: false,
    options: sampleOtherPenalty,
  },
  { name: "wide, σ given", confidenceLevel: 0.95, isTall: false, isSigmaGiven: true },
  {
    name: "wide, σ given, small λ",
    confidenceLevel: 0.95,
    isTall: false,
    isSigmaGiven: true,
    options: sampleSmallLambda,
  },
  {
    name: "wide, σ given, other penalties",
    confidenceLevel: 0.95,
    isTall: false,
    isSigmaGiven: true,
    options: sampleOtherPenalty,
  },
  {
    name: "tall, σ estimated, small λ",
    confidenceLevel: 0.5,
    isTall: true,
    isSigmaGiven: false,
    options: sampleSmallLambda,
  },
  {
    name: "wide, σ given, small λ",
    confidenceLevel: 0.5,
    isTall: false,
    isSigmaGiven: true,
    options: sampleSmallLambda,
  },
];

const formatGroupName = ({ name, confidenceLevel }: Scenario): string => `${100 * confidenceLevel}%: ${name}`;

function createAuditTrial(seed: number): AuditTrial {
  const random = new Sampler(seed);
  const scenario = SCENARIOS[seed % SCENARIOS.length];
  const n = scenario.isTall ? random.integer(25, 120) : random.integer(10, 24);
  const p = scenario.isTall ? random.integer(2, 12) : n + random.integer(0, 12);
  const x = random
    .rows(n, p, random.pick([0, 0.5, 0.95]))
    .map((row) => row.map((value, j) => j + value * (1 + (j % 3))));

  const sigma = random.pick([0.1, 1, 100]);
  const [nonzeroFraction, coefficientScale] = [random.pick([0, 0.1, 0.3, 1]), sigma * random.pick([0.1, 0.5, 3])];
  const trueCoefficients = x[0].map(() =>
    random.uniform() < nonzeroFraction ? coefficientScale * random.normal() : 0,
  );
  const mean = multiply(x, trueCoefficients).map((value) => 5 + value);
  const isWeighted = random.uniform() < 0.3;
  const weights = x.map(() => (isWeighted ? random.pick([0.25, 1, 9]) : 1));
  const y = mean.map((value, i) => value + (sigma * random.normal()) / Math.sqrt(weights[i]));

  const options = {
    seed,
    folds: 4,
    level: scenario.confidenceLevel,
    sigma: scenario.isSigmaGiven ? sigma : undefined,
    weights: isWeighted ? weights : undefined,
    ...scenario.options?.(random, sigma),
  };
  return { group: formatGroupName(scenario), x, y, mean, weights, options };
}

async function runAuditTrial({ x, y, mean, weights, options }: AuditTrial): Promise<TrialResult> {
  const { basis, error, intercept, coefficients } = await audit({ x, y }, options);
  if (basis !== "guarantee") return { outcome: "no guarantee" };
  if (!(error.lower <= error.upper)) return createFailure(`the interval is ${error.lower} to ${error.upper}`);
  const fitted = multiply(x, Object.values(coefficients));
  const squaredErrors = fitted.map((value, i) => (intercept + value - mean[i]) ** 2);
  const trueError = Math.sqrt(innerProduct(weights, squaredErrors) / sum(weights));
  if (trueError < error.lower) return { outcome: "below" };
  return { outcome: trueError > error.upper ? "above" : "inside" };
}

/** Reports each scenario whose miss count exceeds its expectation by more than three standard deviations. */
function findUndercoverage(counts: Tally["counts"]): string[] {
  return SCENARIOS.flatMap((scenario) => {
    const { inside = 0, below = 0, above = 0 } = counts[formatGroupName(scenario)] ?? {};
    const expected = (1 - scenario.confidenceLevel) * (inside + below + above);
    const isUndercovered = below + above > expected + 3 * Math.sqrt(expected * scenario.confidenceLevel);
    return isUndercovered
      ? `${formatGroupName(scenario)}: ${below + above} misses, where at most ${expected.toFixed(1)} are expected`
      : [];
  });
}

export const auditSuite: Suite = {
  trialCount: 600 * SCENARIOS.length,
  groupHeading: "Level and table",
  outcomes: ["inside", "below", "above", "no guarantee"],
  describe: createAuditTrial,
  run: (seed) => runAuditTrial(createAuditTrial(seed)),
  findAggregateFailures: findUndercoverage,
};
