import { checkSpeedup, isAccurate } from "./benchmark-case.js";
import type { Measurement, TargetCheck } from "./measurement.js";
import type { BenchmarkRunner } from "./runner.js";

/** The duality gap, divided by ‖y‖²/2, that a solver must reach. */
export const MAX_GAP = 1e-6;

const GLMNET_DEFAULT_THRESH = 1e-7;
const MIN_THRESH = 1e-20;

export interface SolverOutput {
  coefficients: Float64Array;
}

export interface LassoPeerOptions<Output> {
  input: object;
  accuracy: (output: Output) => number;
  /** The function in `lasso.R`. */
  glmnet: string;
  /** Maps a display name to a function in `lasso.py` and its extra arguments. List the likely fastest first. */
  scikitLearn: Record<string, [string, object?]>;
  timeoutSeconds?: number;
}

export interface LassoPeers {
  glmnetDefault: Measurement;
  scikitLearn: Measurement[];
  all: Measurement[];
}

/** Target speedups. */
export interface Targets {
  best?: number;
  scikitLearn?: number;
  glmnetDefault?: number;
}

/**
 * Times glmnet at its default, scikit-learn's methods, and glmnet with `thresh` lowered until it reaches `MAX_GAP`. A
 * peer times out once it is slower than another that reached that gap.
 */
export async function measureLassoPeers<Output>(
  runner: BenchmarkRunner,
  options: LassoPeerOptions<Output>,
): Promise<LassoPeers> {
  const { input, accuracy, timeoutSeconds = 5 } = options;
  let minMilliseconds = Infinity;
  async function measurePeer(name: string, target: string, settings: object = {}): Promise<Measurement> {
    const timeout = Math.min(timeoutSeconds, Math.max(1, (1.2 * minMilliseconds) / 1000));
    const measurement = await runner.measurePeer(
      name,
      target,
      { ...input, ...settings },
      { accuracy, timeoutSeconds: timeout },
    );
    if (isAccurate(measurement, MAX_GAP) || measurement.status === "timeout")
      minMilliseconds = Math.min(minMilliseconds, measurement.milliseconds);
    return measurement;
  }

  let thresh = GLMNET_DEFAULT_THRESH;
  const glmnet = `lasso.R:${options.glmnet}`;
  const glmnetDefault = await runner.measurePeer(
    "glmnet default",
    glmnet,
    { ...input, thresh },
    { accuracy, timeoutSeconds: 15 },
  );
  const scikitLearn: Measurement[] = [];
  for (const [name, [functionName, settings]] of Object.entries(options.scikitLearn)) {
    scikitLearn.push(await measurePeer(name, `lasso.py:${functionName}`, settings));
  }

  let glmnetStrict: Measurement = glmnetDefault;
  while (
    glmnetStrict.accuracy &&
    glmnetStrict.accuracy > MAX_GAP &&
    glmnetStrict.milliseconds < minMilliseconds &&
    thresh > MIN_THRESH
  ) {
    // The duality gap is roughly proportional to the square root of `thresh`.
    thresh = Math.max(MIN_THRESH, thresh * Math.min(0.3, ((0.8 * MAX_GAP) / glmnetStrict.accuracy) ** 2));
    glmnetStrict = await measurePeer(`glmnet at ${thresh.toExponential(0)}`, glmnet, { thresh });
  }
  return { glmnetDefault, scikitLearn, all: [...new Set([glmnetDefault, glmnetStrict, ...scikitLearn])] };
}

/** The target speedup over the best peer is 2, unless `targets.best` is set. */
export function checkLassoTargets(
  ours: Measurement,
  peers: LassoPeers,
  targets: Targets = {},
): (TargetCheck | undefined)[] {
  const { best = 2, scikitLearn, glmnetDefault } = targets;
  return [
    checkSpeedup(best, ours, peers.all, { accuracy: MAX_GAP }),
    scikitLearn
      ? checkSpeedup(scikitLearn, ours, peers.scikitLearn, { accuracy: MAX_GAP, peerName: "scikit-learn" })
      : undefined,
    glmnetDefault ? checkSpeedup(glmnetDefault, ours, [peers.glmnetDefault]) : undefined,
  ];
}
