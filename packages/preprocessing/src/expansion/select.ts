// Selects the curves and products of an expansion from training rows: curves for the leading columns, and then rounds
// of the products that correlate most with the residuals of a pilot Lasso.
import { findSupport, gather, maxAbs, norm, range, scale, subtract, sum, sumAbs } from "@tightfit/linalg/internal";
import { l1 } from "@tightfit/penalties";
import { solve } from "@tightfit/solvers";
import type { Rows } from "../encode-rows.js";
import { computeScaling, scaleRows } from "../scaling.js";
import { chooseKnotCount, computeKnots, listPieces, type ColumnKnots } from "./knots.js";
import { ProductScreen } from "./product-screen.js";
import { appendTerms, type Expansion, type ExpansionTerm } from "./terms.js";

const MAX_CURVE_COLUMNS = 40;
const MAX_INDICATOR_COLUMNS = 100;
/** Only this many of the leading columns are examined, which bounds the work on a wide table. */
const MAX_EXAMINED_COLUMNS = 400;
/** A column is curved if its pieces' coefficients in the pilot sum to more than this many standard errors. */
const MIN_CURVE_SIZE = 3;
/** The least covariance of a standardized product with the residuals, in standard errors. */
const MIN_PRODUCT_SIZE = 2.5;
const PRODUCT_ROUNDS = 3;
const MAX_PRODUCTS_PER_ROUND = 60;
/** A pilot's multiplier is at least this fraction of the one that keeps no column, times `PILOT_DECAY` in each round. */
const PILOT_FRACTION = 0.02;
const PILOT_DECAY = 0.7;
const PILOT_TOLERANCE = 1e-4;

interface PilotFit {
  /** Standardized. */
  coefficients: Float64Array;
  /** Each standardized column's inner product with the response. */
  correlations: Float64Array;
  residuals: Float64Array;
  /** That of a standardized coefficient, if the columns were orthogonal. */
  standardError: number;
}

/**
 * @param rows The training rows, with missing cells imputed. Columns past those of `isEligible` are ignored.
 * @param maxTermCount If there are more terms, the curves that the pilot does not use are removed.
 */
export function selectExpansion(rows: Rows, isEligible: Uint8Array, maxTermCount = Infinity): Expansion {
  const { design } = rows;
  const rowCount = design.rows;
  const eligibleColumns = findSupport(isEligible);
  const fitTerms = (
    columns: Int32Array,
    terms: ExpansionTerm[],
    previous: PilotFit | undefined,
    round: number,
  ): PilotFit => {
    using pilotDesign = terms.length > 0 ? appendTerms(design, columns, terms) : design.select(columns);
    return fitPilot({ ...rows, design: pilotDesign }, previous?.residuals, round);
  };

  let pilot = fitTerms(eligibleColumns, [], undefined, 0);
  const leadingColumns = rankColumns(pilot)
    .slice(0, MAX_EXAMINED_COLUMNS)
    .map((index) => eligibleColumns[index]);
  const knotCount = chooseKnotCount(rowCount);
  const buffer = new Float64Array(rowCount);
  const knots = Array.from(leadingColumns, (column) => computeKnots(column, design.column(column, buffer), knotCount));
  const isCurved = ({ curveKnots }: ColumnKnots): boolean => curveKnots.length > 2;
  const curved = knots.filter(isCurved).slice(0, MAX_CURVE_COLUMNS);
  const indicators = knots.filter((entry) => !isCurved(entry) && entry.productKnots.length > 1);
  const pieces = curved.flatMap(({ column, curveKnots, median }) =>
    listPieces(column, curveKnots, median).map((piece) => [piece]),
  );
  pilot = fitTerms(leadingColumns, pieces, pilot, 0);
  const pieceCoefficients = pilot.coefficients.subarray(leadingColumns.length);
  const curves = selectCurves(pieces, pieceCoefficients, pilot.standardError);
  const keptPieces = new Set<ExpansionTerm>(pieces.filter((_, index) => pieceCoefficients[index] !== 0));

  // A column whose effect is straight enters products only as a whole, which leaves far fewer candidates.
  const curveColumns = new Set(curves.map(([{ column }]) => column));
  const factorColumns = [...curved, ...indicators.slice(0, MAX_INDICATOR_COLUMNS)]
    .filter(({ productKnots }) => productKnots.length > 1)
    .map(({ productKnots: all, ...entry }) => ({
      ...entry,
      productKnots: curveColumns.has(entry.column) ? all : [all[0], all[all.length - 1]],
    }))
    .sort((a, b) => a.column - b.column);
  const weights = rows.weights ?? new Float64Array(rowCount).fill(1);
  using screen = new ProductScreen(factorColumns, design, scale(weights, 1 / sum(weights)));
  const products: ExpansionTerm[] = [];
  const productsPerRound = Math.min(MAX_PRODUCTS_PER_ROUND, Math.floor(rowCount / 8));
  // Each later pilot has only the columns and terms that the previous one kept, and the new products.
  let columns = leadingColumns;
  let terms: ExpansionTerm[] = pieces;
  for (let round = 1; ; round++) {
    const { coefficients, residuals, standardError } = pilot;
    const newProducts = screen.selectProducts(residuals, productsPerRound, MIN_PRODUCT_SIZE * standardError);
    products.push(...newProducts);
    if (round === PRODUCT_ROUNDS || newProducts.length < productsPerRound / 4) break;
    terms = [...terms.filter((_, index) => coefficients[columns.length + index] !== 0), ...newProducts];
    columns = columns.filter((_, index) => coefficients[index] !== 0);
    pilot = fitTerms(columns, terms, pilot, round);
  }
  if (curves.length + products.length <= maxTermCount) return { isEligible, curves, products };
  const keptCurves = curves.filter((curve) => keptPieces.has(curve)).slice(0, maxTermCount);
  return { isEligible, curves: keptCurves, products: products.slice(0, maxTermCount - keptCurves.length) };
}

/** Returns all the pieces of each column that the pilot curves by more than noise would, the most curved first. */
function selectCurves(pieces: ExpansionTerm[], coefficients: Float64Array, standardError: number): ExpansionTerm[] {
  return Map.groupBy(pieces.keys(), (index) => pieces[index][0].column)
    .values()
    .map((indices) => ({ indices, size: sumAbs(gather(coefficients, indices)) }))
    .filter(({ size }) => size > MIN_CURVE_SIZE * standardError)
    .toArray()
    .sort((a, b) => b.size - a.size)
    .flatMap(({ indices }) => indices.map((index) => pieces[index]));
}

/** Fits a Lasso at a multiplier that is small, but not below the noise that `previousResiduals` indicate. */
function fitPilot(rows: Rows, previousResiduals: Float64Array | undefined, round: number): PilotFit {
  const settings = { intercept: true, standardize: true, columnCount: rows.design.columns, missingIndicators: [] };
  const scaled = scaleRows(rows, computeScaling(rows, settings), settings);
  using design = scaled.design;
  const { response, rowFactors } = scaled;
  const correlations = design.transposeTimes(response);
  const noiseMultiplier = norm(previousResiduals?.map((residual, row) => residual * rowFactors[row]) ?? response);
  const weight = Math.max(PILOT_FRACTION * PILOT_DECAY ** round * maxAbs(correlations), noiseMultiplier);
  const { coefficients } = solve(design, response, l1({ weight }), { tolerance: PILOT_TOLERANCE });
  const scaledResiduals = subtract(response, design.times(coefficients));
  const residuals = scaledResiduals.map((residual, row) => residual / rowFactors[row]);
  return { coefficients, correlations, residuals, standardError: norm(scaledResiduals) / design.rows };
}

/** Orders the pilot's columns by the size of their coefficients, and then by their marginal correlations. */
function rankColumns({ coefficients, correlations }: PilotFit): Int32Array {
  const compareSizes = (values: Float64Array, a: number, b: number): number =>
    Math.abs(values[b]) - Math.abs(values[a]);
  return range(coefficients.length).sort(
    (a, b) => compareSizes(coefficients, a, b) || compareSizes(correlations, a, b),
  );
}
