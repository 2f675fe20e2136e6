import jStat from "jstat";

export function normalCdf(x: number): number {
  return jStat.normal.cdf(x, 0, 1);
}

export function normalQuantile(probability: number): number {
  return jStat.normal.inv(probability, 0, 1);
}

/** The CDF of the norm of `degreesOfFreedom` independent standard normal variates. */
export function chiCdf(x: number, degreesOfFreedom: number): number {
  return jStat.chisquare.cdf(x * x, degreesOfFreedom);
}

export function chiQuantile(probability: number, degreesOfFreedom: number): number {
  return degreesOfFreedom === 0 ? 0 : Math.sqrt(jStat.chisquare.inv(probability, degreesOfFreedom));
}

/** A quantile of the ratio of two independent chi variates. */
export function chiRatioQuantile(probability: number, numeratorDegrees: number, denominatorDegrees: number): number {
  return numeratorDegrees === 0
    ? 0
    : Math.sqrt(
        (jStat.centralF.inv(probability, numeratorDegrees, denominatorDegrees) * numeratorDegrees) / denominatorDegrees,
      );
}

/** Returns P(cos²θ > `squaredCosine`) for the angle θ between a fixed and a uniformly random direction. */
export function squaredCosineSurvival(squaredCosine: number, dimension: number): number {
  return dimension < 2 ? 1 : jStat.beta.cdf(1 - squaredCosine, (dimension - 1) / 2, 0.5);
}

/** Returns the probability of at most `successCount` successes in `trialCount` trials. */
export function binomialCdf(successCount: number, trialCount: number, successProbability: number): number {
  if (successCount < 0) return 0;
  return successCount >= trialCount
    ? 1
    : jStat.beta.cdf(1 - successProbability, trialCount - successCount, successCount + 1);
}

/** Returns the Clopper–Pearson lower confidence bound for a success probability, at significance level `alpha`. */
export function computeClopperPearsonLowerBound(successCount: number, trialCount: number, alpha: number): number {
  return successCount === 0 ? 0 : jStat.beta.inv(alpha, successCount, trialCount - successCount + 1);
}

/**
 * Returns an upper bound on (u-quantile − mean) for a 1-Lipschitz function of standard Gaussian noise, where u is
 * `probability`. The bound is $\psi(z_u)$, with $\psi(z) = z\Phi(z) + \varphi(z)$.
 */
export function computeLipschitzQuantileBound(probability: number): number {
  const z = normalQuantile(probability);
  return z * probability + jStat.normal.pdf(z, 0, 1);
}
