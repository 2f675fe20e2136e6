import {
  getEncodedLevels,
  MISSING_LEVEL,
  type Factor,
  type ResponseTransformName,
} from "@tightfit/preprocessing/internal";
import type { IntervalCalibration } from "../prediction-interval/calibration.js";

export const MODEL_FORMAT = "tightfit-model";
export const MODEL_VERSION = 2;

export interface NumberTerm {
  name: string;
  coefficient: number;
  /** In the training rows. It is imputed for a missing cell. */
  mean: number;
  /** The unit of the training cells. Another unit is an error in `predict`. */
  unit?: string;
  /** What a missing cell adds to a prediction beside the imputed mean, and the share of such training rows. */
  missing?: { coefficient: number; share: number };
}

export interface CategoryTerm {
  name: string;
  /** What each level adds to a prediction, and its share of the training rows. */
  levels: { level: string; coefficient: number; share: number }[];
  /** Whether numeric levels are stored as written. Otherwise the cell 1.0 matches the level 1. */
  verbatim?: boolean;
  /** The level of a missing cell. Without it, the levels' shares are imputed. */
  missingLevel?: string;
}

/** An encoded column, with its mean in the training rows. */
export interface ModelColumn {
  name: string;
  coefficient: number;
  mean: number;
}

/** A transform, a spline, a date or a product. */
export interface DerivedTerm {
  name: string;
  factors: Factor[];
  /** One for each combination of the factors' encoded columns. */
  columns: ModelColumn[];
}

export type ModelTerm = NumberTerm | CategoryTerm | DerivedTerm;

/** `coefficient` times the product of clamp(value, lower, upper) − center, over one or two encoded columns. */
export interface ExpansionTerm {
  coefficient: number;
  factors: { column: string; lower: number; upper: number; center: number }[];
}

/** All that prediction needs, as plain data. */
export interface Model extends IntervalCalibration {
  format: typeof MODEL_FORMAT;
  version: typeof MODEL_VERSION;
  /** The name of the response column. */
  response: string;
  responseUnit?: string;
  /** Present if the terms predict a transform of the response. `smearing` corrects the inverse to a mean. */
  responseTransform?: { name: ResponseTransformName; smearing: number };
  formula?: string;
  penalty: string;
  lambda: number | null;
  intercept: number;
  terms: ModelTerm[];
  /** The curves and products that `expand` added. */
  expansion?: ExpansionTerm[];
  /** Whether missing cells were filled in for training, and so are filled in for prediction. */
  imputes: boolean;
  /** The cells that meant missing in training, if they were not the default list. */
  missingValue?: string[];
}

/** Returns the encoded columns of `term`, in the order of the design. */
export function listEncodedColumns(term: ModelTerm): ModelColumn[] {
  if ("factors" in term) return term.columns;
  const createIndicator = ({ level, coefficient, share }: CategoryTerm["levels"][number]): ModelColumn => ({
    name: `${term.name}=${level}`,
    coefficient,
    mean: share,
  });
  if ("levels" in term) return getEncodedLevels(term.levels).map(createIndicator);
  const { name, coefficient, mean, missing } = term;
  return [{ name, coefficient, mean }, ...(missing ? [createIndicator({ level: MISSING_LEVEL, ...missing })] : [])];
}

/** Returns the encoded columns of all the terms, without those of the expansion. */
export function listModelColumns({ terms }: Model): (ModelColumn & { term: ModelTerm })[] {
  return terms.flatMap((term) => listEncodedColumns(term).map((column) => ({ ...column, term })));
}

/** Returns the names of the table's columns that `term` reads. */
export function getTermInputs(term: ModelTerm): string[] {
  if (!("factors" in term)) return [term.name];
  return [...new Set(term.factors.flatMap(({ inputs }) => inputs.map(({ name }) => name)))];
}

/** The coefficients by encoded column name, such as `dose` or `site=west`. */
export function modelCoefficients({ terms }: Model): Map<string, number> {
  return new Map(terms.flatMap(listEncodedColumns).map(({ name, coefficient }) => [name, coefficient]));
}
