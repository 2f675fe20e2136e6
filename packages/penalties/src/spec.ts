/** One bound for all coefficients, or one for each. */
export type Bounds = number | readonly number[];

/** One number for each encoded column of a table, or numbers for some columns by name. */
export type ByColumn = readonly number[] | Record<string, number>;

/** The option that every factory takes. */
export interface TermOptions {
  /** The coefficients that the term applies to, in order. Its other indices and lists then refer to this list. */
  columns?: ArrayLike<number>;
}

export type NormName = "l1" | "l2" | "linf";

/**
 * The fields of each kind of penalty: `spec` as `penaltyFromSpec` takes them, and `table` as `fit` does, with defaults
 * and column names. Each kind adds its entry from its own file, by declaration merging.
 */
export interface PenaltyKinds {}

export type PenaltyKind = keyof PenaltyKinds;

/** The spec of one kind, or the union of the specs of several. */
export type TermOfKind<Kind extends PenaltyKind> = {
  [K in Kind]: { kind: K } & PenaltyKinds[K]["spec"] & { columns?: readonly number[] };
}[Kind];

/** One term of a penalty, as plain data. Indices count from 0. */
export type TermSpec = TermOfKind<PenaltyKind>;

/** A penalty as plain data, which `penaltyFromSpec` rebuilds. A list is a sum. */
export type PenaltySpec = TermSpec | readonly TermSpec[];
