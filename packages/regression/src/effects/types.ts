interface EffectBase {
  /** A column of the table, or the indicator of its missing cells, such as `lot=missing`. */
  column: string;
  /** The mean absolute effect over the training rows. An effect that few rows have is small, however strong. */
  size: number;
}

/** An effect that is proportional to the column. */
export interface LineEffect extends EffectBase {
  kind: "line";
  slope: number;
  /** For a column of zeros and ones, the number of ones. */
  rowCount?: number;
}

/** All the transforms, splines, calendar parts and expansion terms of a column, as one curve over its training range. */
export interface CurveEffect extends EffectBase {
  kind: "curve";
  /** A date is in milliseconds since 1970, and a time of day in milliseconds since midnight. */
  axis: "number" | "date" | "time";
  /** In increasing order. */
  values: number[];
  /** The effect at each of `values`. */
  effects: number[];
}

/** The effect of each level of a category. */
export interface LevelEffect extends EffectBase {
  kind: "levels";
  levels: { level: string; effect: number; rowCount: number }[];
}

/** How far one column moves the prediction from its mean, on average over the other columns (its partial dependence). */
export type ColumnEffect = LineEffect | CurveEffect | LevelEffect;

/** What the products of some columns add to those columns' own effects. */
export interface Interaction {
  columns: string[];
  /** The mean absolute effect, with each column drawn independently from its training distribution. */
  size: number;
}

/** A model in terms of the table's own columns, on the scale that was fitted. Each list is in decreasing order of size. */
export interface Effects {
  columns: ColumnEffect[];
  interactions: Interaction[];
  /**
   * The encoded columns whose non-zero coefficient can be read alone: none in an expanded model, and otherwise all but
   * the pieces of splines. An indicator has its number of rows. Past 10,000 rows, that comes from its weighted mean.
   */
  coefficients: { name: string; size: number; rowCount?: number }[];
}
