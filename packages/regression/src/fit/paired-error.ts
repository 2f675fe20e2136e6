// Compares two sets of out-of-fold residuals, by the delta method on a ratio of two sums over independent units.

export interface RowDesign {
  weights?: Float64Array;
  /** Rows with the same code are dependent. By default each row is its own unit. */
  clusters?: ArrayLike<number>;
}

/**
 * Returns √(Σ w a² / Σ w b²) for `residuals` a and `baseline` b, without the rows where either is NaN, and the standard
 * error of its logarithm.
 */
export function estimateErrorRatio(
  residuals: Float64Array,
  baseline: Float64Array,
  { weights, clusters }: RowDesign,
): { value: number; standardError: number } {
  const units = new Map<number, { loss: number; baselineLoss: number }>();
  let [totalLoss, totalBaselineLoss] = [0, 0];
  residuals.forEach((residual, row) => {
    const weight = weights?.[row] ?? 1;
    const [loss, baselineLoss] = [weight * residual ** 2, weight * baseline[row] ** 2];
    if (Number.isNaN(loss + baselineLoss)) return;
    const key = clusters?.[row] ?? row;
    const unit = units.get(key);
    units.set(key, { loss: loss + (unit?.loss ?? 0), baselineLoss: baselineLoss + (unit?.baselineLoss ?? 0) });
    totalLoss += loss;
    totalBaselineLoss += baselineLoss;
  });
  if (!(totalLoss > 0 && totalBaselineLoss > 0))
    return { value: totalLoss > 0 ? Infinity : +(totalBaselineLoss === 0), standardError: 0 };
  const sumOfSquares = units
    .values()
    .reduce((sum, unit) => sum + (unit.loss / totalLoss - unit.baselineLoss / totalBaselineLoss) ** 2, 0);
  const standardError = Math.sqrt((sumOfSquares * units.size) / Math.max(1, units.size - 1)) / 2;
  return { value: Math.sqrt(totalLoss / totalBaselineLoss), standardError };
}
