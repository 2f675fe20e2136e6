// Findings about the model's form. Each must be both statistically significant and large enough to act on.
import { sumAbs } from "@tightfit/linalg/internal";
import type { Dataset } from "@tightfit/preprocessing";
import type { ScaledData } from "@tightfit/preprocessing/internal";
import type { Problem } from "../../problem/problem.js";
import type { LeastSquaresFit, ResidualBatch } from "../residual-batches.js";
import { FormulaRemedies, quoteName, type ModelDescription } from "./formula-remedies.js";
import { LargestRows } from "./largest-rows.js";
import { ResponseProfile } from "./response-profile.js";
import { TrendTests, type TrendCandidate, type TrendLimits, type TrendTest } from "./trend-tests.js";
import type { Finding } from "./types.js";

const MIN_RESIDUAL_DEGREES = 5;
const SIGNIFICANCE_LEVEL = 0.001;
/** The smallest fraction of the variance of the residuals, or of their magnitudes, that a reported trend explains. */
const MIN_EXPLAINED_FRACTIONS = { curvature: 0.02, "unequal-variance": 0.04 };
/** A trend is omitted if it explains less than this fraction of what the strongest does. */
const MIN_RELATIVE_STRENGTH = 1 / 3;
/** Below this heteroscedasticity-robust z-score, a product is explained by a few rows. */
const MIN_ROBUST_Z_SCORE = 3;
/** The smallest fraction of the squared residuals that reported outliers have together. */
const MIN_OUTLIER_FRACTION = 0.05;
const MAX_CURVED_COLUMNS = 3;
const MAX_INTERACTIONS = 2;

/** Accumulates the diagnostics of a least-squares fit over batches of its residuals. */
export class ModelDiagnostics {
  readonly #trendTests: TrendTests | undefined;
  readonly #profile: ResponseProfile;
  readonly #largestResiduals: LargestRows;
  readonly #remedies: FormulaRemedies;
  #absoluteResidualSum = 0;
  #trends: TrendTest[] | undefined;

  /** @param fit The least-squares fit, with a design and a response that have the cross-products of its rows. */
  constructor(
    private readonly problem: Problem,
    private readonly fit: LeastSquaresFit & ScaledData,
    coefficients: Float64Array,
    options: ModelDescription & TrendLimits,
  ) {
    const isTestable = fit.rowCount - fit.rank >= MIN_RESIDUAL_DEGREES && fit.residualNorm > 0;
    if (isTestable) this.#trendTests = new TrendTests(problem, fit, coefficients, options);
    this.#largestResiduals = new LargestRows(problem.dataset.rowTerm);
    this.#profile = new ResponseProfile(problem.responseCentre);
    this.#remedies = new FormulaRemedies(options, problem.dataset.responseName);
  }

  addBatch(batch: ResidualBatch): void {
    this.#profile.addBatch(batch);
    if (!this.#trendTests) return;
    this.#trendTests.addBatch(batch);
    this.#largestResiduals.addBatch(
      batch,
      batch.residuals.map((residual) => residual * residual),
    );
    this.#absoluteResidualSum += sumAbs(batch.residuals);
  }

  /** Returns the tests of curvature and of unequal variance, or none if there are too few residuals. */
  getTrends(): TrendTest[] {
    return (this.#trends ??= this.#trendTests?.getResults() ?? []);
  }

  getFindings(): Finding[] {
    const [meanTrends = [], magnitudeTrends = []] = this.getTrends().map(selectNotableCandidates);
    const { isBinary, isCount } = this.#profile;
    const findings = this.problem.dataset.expansion ? [] : this.#findMissingTerms(meanTrends);
    // The residuals of a binary response always curve with the fitted values, and have unequal variances.
    if (isBinary) return [...findings, createFinding("binary-response")];
    findings.push(
      ...this.#findResponseProblems(meanTrends, magnitudeTrends, findings.length > 0),
      ...this.#findOutliers(),
    );
    return isCount ? [...findings, createFinding("count-response")] : findings;
  }

  #findMissingTerms(trends: TrendCandidate[]): Finding[] {
    const intercept = trends.find(({ along }) => along === "intercept");
    if (intercept) {
      const remedies = [{ option: "intercept", value: true }];
      return [createFinding("missing-intercept", { statistic: intercept.cosine ** 2, remedies })];
    }
    // The candidates are in decreasing order, so each group starts with its strongest.
    const groups = Map.groupBy(trends, (trend) => JSON.stringify(this.#getTableColumns(trend)));
    const terms = Array.from(groups.values(), ([trend]) => ({
      ...trend,
      columns: this.#getTableColumns(trend),
    })).filter(
      ({ columns, columnIndices }) =>
        columns.length === columnIndices.length && columnIndices.every((j) => !this.#getVariable(j)?.factors),
    );
    const curves = terms.filter(({ columns }) => columns.length === 1).slice(0, MAX_CURVED_COLUMNS);
    const findings = terms
      .filter(({ columns }) => columns.length === 2)
      .slice(0, MAX_INTERACTIONS)
      .map(({ columns, cosine }) => {
        const remedies = this.#remedies.addTerms([columns.map(quoteName).join(":")]);
        return createFinding("interaction", { columns, statistic: cosine ** 2, remedies });
      });
    if (curves.length > 0) {
      const columns = curves.flatMap((curve) => curve.columns);
      const remedies = this.#remedies.addTerms(columns.map((name) => `spline(${quoteName(name)})`));
      findings.push(createFinding("curvature", { columns, statistic: curves[0].cosine ** 2, remedies }));
    }
    return findings.sort((a, b) => b.statistic! - a.statistic!);
  }

  #findResponseProblems(
    meanTrends: TrendCandidate[],
    magnitudeTrends: TrendCandidate[],
    hasMissingTerms: boolean,
  ): Finding[] {
    const isAlongFit = ({ along }: TrendCandidate): boolean => along === "fitted values";
    const logarithm = this.#remedies.transformResponse(this.#profile.logarithm);
    const growth = magnitudeTrends.find((trend) => isAlongFit(trend) && trend.degree === 1 && trend.cosine > 0);
    const spread =
      magnitudeTrends.find(({ along }) => along === "weights") ??
      growth ??
      magnitudeTrends.find(({ along }) => along !== "row order");
    const findings: Finding[] = [];
    // A logarithm straightens a convex response, unless it makes the noise unequal.
    const curve = meanTrends.find(isAlongFit);
    if (curve && curve === meanTrends[0]) {
      const isConvex = curve.degree === 2 && curve.cosine > 0;
      const remedies = [...(isConvex && growth ? logarithm : []), ...this.#remedies.addTerms([])];
      if (remedies.length > 0 && (!hasMissingTerms || (isConvex && growth)))
        findings.push(createFinding("curved-response", { statistic: curve.cosine ** 2, remedies }));
    }
    if (spread) {
      const statistic = spread.degree === 1 ? spread.cosine : undefined;
      findings.push(
        spread.along === "weights"
          ? createFinding("wrong-weights", { statistic })
          : createFinding("unequal-variance", {
              columns: this.#getTableColumns(spread),
              statistic,
              remedies: spread === growth ? logarithm : [],
            }),
      );
    }
    return findings;
  }

  #findOutliers(): Finding[] {
    const { rowCount } = this.fit;
    // The mean absolute residual estimates a Gaussian deviation, and is less affected by outliers than the mean square.
    const variance = (Math.PI / 2) * (this.#absoluteResidualSum / rowCount) ** 2;
    const { rows, fraction } = this.#largestResiduals.getRows((square) => isSignificant(square / variance, rowCount));
    return fraction >= MIN_OUTLIER_FRACTION ? [createFinding("outliers", { rows, statistic: fraction })] : [];
  }

  #getTableColumns({ columnIndices }: TrendCandidate): string[] {
    return [...new Set(columnIndices.map((j) => this.#getVariable(j)?.name ?? this.problem.columns[j]))].sort();
  }

  /** Returns the variable from which encoded column j was made, or undefined for a column that `expand` added. */
  #getVariable(j: number): Dataset["variables"][number] | undefined {
    const { columns, features, variables } = this.problem.dataset.encoding;
    return j < columns.length ? variables[features[j].variable] : undefined;
  }
}

export function createFinding(kind: Finding["kind"], fields: Partial<Finding> = {}): Finding {
  return { kind, columns: [], rows: [], remedies: [], ...fields };
}

function selectNotableCandidates({ name, candidates, dimension }: TrendTest): TrendCandidate[] {
  const significant = candidates.filter(({ cosine, robustZScore = Infinity }) => {
    // Bartlett's transformation of a squared cosine to a squared z-score.
    const squaredZScore = -(dimension - 1.5) * Math.log1p(-Math.min(1, cosine ** 2));
    return isSignificant(squaredZScore, candidates.length) && Math.abs(robustZScore) >= MIN_ROBUST_Z_SCORE;
  });
  const minFraction = Math.max(
    MIN_EXPLAINED_FRACTIONS[name],
    MIN_RELATIVE_STRENGTH * (significant[0]?.cosine ?? 0) ** 2,
  );
  return significant.filter(({ cosine }) => cosine ** 2 >= minFraction);
}

/** Uses the Mills ratio's bound on the normal tail, so that `fit` does not load the distribution functions. */
function isSignificant(squaredZScore: number, testCount: number): boolean {
  return testCount * Math.exp(-squaredZScore / 2) * Math.sqrt(2 / (Math.PI * squaredZScore)) < SIGNIFICANCE_LEVEL;
}
