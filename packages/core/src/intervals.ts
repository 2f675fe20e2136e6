/** A lower and an upper bound on a quantity. The field that holds it states whether it is certified or statistical. */
export interface Bracket {
  lower: number;
  upper: number;
}

/** A computed or estimated `value`, with bounds on the true value. */
export interface Interval extends Bracket {
  value: number;
}
