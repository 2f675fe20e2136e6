import { norm } from "@tightfit/linalg/internal";
import { chiCdf, squaredCosineSurvival } from "@tightfit/stochastic/internal";
import { toRootMeanSquare, toScaledSigma, toTableSigma } from "../problem/units.js";
import type { AuditContext } from "./context.js";
import { DuplicateRowTest } from "../dependence/duplicate-rows.js";
import type { TrendTest } from "./findings/trend-tests.js";
import { needsWhitening, type LeastSquaresFit, type ResidualBatch } from "./residual-batches.js";
import { ShapeTests } from "./shape-tests.js";
import type { ResidualCheck } from "./types.js";

type TestResult = Omit<ResidualCheck, "passed">;

/** The false positive rate of each test. */
const SIGNIFICANCE_LEVEL = 0.001;
/** The duplicate test fails only if the duplicates exceed this fraction of the residual degrees of freedom. */
const MAX_DUPLICATE_FRACTION = 0.05;

/** Tests the guarantee's conditions on the least-squares residuals. */
export class ConditionChecks {
  readonly #duplicateTest: DuplicateRowTest;
  readonly #shapeTests: ShapeTests;
  /** The `sigma` option, converted to the scaled rows. */
  readonly #sigma: number | undefined;

  constructor(
    private readonly context: AuditContext,
    leastSquares: LeastSquaresFit,
  ) {
    const { problem, span, options } = context;
    const columnDeviations = problem.design.columnNorms.map((columnNorm) => toRootMeanSquare(columnNorm, problem.rows));
    this.#duplicateTest = new DuplicateRowTest(columnDeviations, problem.rows);
    this.#shapeTests = new ShapeTests(needsWhitening(leastSquares) ? 0 : span.rank / problem.rows);
    this.#sigma = options.sigma === undefined ? undefined : toScaledSigma(options.sigma, problem.meanWeight);
  }

  addBatch(batch: ResidualBatch): void {
    this.#duplicateTest.addBatch(batch);
    this.#shapeTests.addBatch(batch);
  }

  /** @param trends Empty if there are too few residuals to test. */
  finish(trends: readonly TrendTest[]): ResidualCheck[] {
    const { problem, span, options } = this.context;
    const degreesOfFreedom = problem.rows - span.rank;
    const response = toRootMeanSquare(norm(problem.response), problem.rows);
    const noise = this.#sigma ?? (span.isExactFit ? response : span.residualNorm / Math.sqrt(degreesOfFreedom));
    const { count, pValue } = this.#duplicateTest.getResult({ noise, response });
    const duplicateCheck = toCheck({ name: "duplicate-rows", pValue, observed: count });
    duplicateCheck.passed ||= count <= MAX_DUPLICATE_FRACTION * degreesOfFreedom;
    const shapeResults = (trends.length > 0 ? this.#shapeTests.getResults() : []).filter(
      ({ name }) => !(options.independentRows && name === "serial-correlation"),
    );
    return [
      ...[...trends.map(testLargestCosine), ...shapeResults].map(toCheck),
      duplicateCheck,
      ...this.testGivenSigma(),
    ];
  }

  /** Returns the check of the `sigma` option, if it is set. It does not need the rows. */
  testGivenSigma(): ResidualCheck[] {
    const sigma = this.#sigma;
    if (sigma === undefined) return [];
    const { problem, span } = this.context;
    const { rows: rowCount, intercept, meanWeight } = problem;
    const createCheck = (pValue: number, vectorNorm: number, degreesOfFreedom: number): ResidualCheck[] => [
      toCheck({ name: "given-sigma", pValue, observed: toTableSigma(vectorNorm, meanWeight / degreesOfFreedom) }),
    ];
    if (rowCount > span.rank) {
      const ratio = span.residualNorm / sigma;
      const tailProbability = Math.min(chiCdf(ratio, rowCount - span.rank), 1 - chiCdf(ratio, rowCount - span.minRank));
      return createCheck(Math.min(1, 2 * tailProbability), span.residualNorm, rowCount - span.rank);
    }
    // With no residual degrees of freedom, test only that the response's variance is at least sigma².
    const degreesOfFreedom = Math.max(1, rowCount - (intercept ? 1 : 0));
    const responseNorm = norm(problem.response);
    return createCheck(chiCdf(responseNorm / sigma, degreesOfFreedom), responseNorm, degreesOfFreedom);
  }
}

function toCheck(result: TestResult): ResidualCheck {
  return { ...result, passed: result.pValue >= SIGNIFICANCE_LEVEL };
}

/** Tests the largest squared cosine, with a Bonferroni correction for the number of candidates. */
function testLargestCosine({ name, candidates, dimension }: TrendTest): TestResult {
  const [largest] = candidates;
  const pValue = squaredCosineSurvival(Math.min(1, (largest?.cosine ?? 0) ** 2), dimension);
  return { name, pValue: Math.min(1, Math.max(1, candidates.length) * pValue), along: largest?.along };
}
