// The fields of penalty specs: validation, defaults, and their meaning on a table.
import { InputError } from "@tightfit/core";
import { validateList, validateNonNegative, validateNumber } from "@tightfit/core/internal";

export interface FieldDefinition<Value = unknown> {
  /** Returns a valid copy of `value`, which is undefined if the field is omitted, or throws an InputError. */
  validate(name: string, value: unknown): Value;
  /** The value of an omitted field on a table. */
  getTableDefault?(columnCount: number): Value;
  /** The syntax in a short form, "number" by default. A list or groups takes all the text after the colon. */
  syntax?: "number" | "word" | "list" | "groups";
  /** How the field refers to columns: as lists or pairs of indices, as a matrix, or by one value each (`fill` if not named). */
  columns?: { type: "groups" | "edges" | "rows" } | { type: "values"; fill: number };
  /** Set if the values bound the coefficients. They are then multiplied by the columns' scales. */
  bound?: "lower" | "upper";
}

/** Accepts any number but NaN. JSON has no infinite numbers, so "Infinity" and "-Infinity" are accepted too. */
export function validateExtendedReal(name: string, value: unknown): number {
  if (value === "Infinity" || value === "-Infinity") return Number(value);
  return validateNumber(name, value, "a number", (x) => !Number.isNaN(x));
}

export function isIndex(value: unknown): value is number {
  return typeof value === "number" && value === (value | 0) && value >= 0;
}

export function validateIndex(name: string, value: unknown): number {
  return validateNumber(name, value, "a column's index, counted from 0", isIndex);
}

export function validateDistinctIndices(name: string, values: unknown): number[] {
  const usedIndices = new Set<number>();
  return validateList(name, values, (itemName, value) => {
    const index = validateIndex(itemName, value);
    if (usedIndices.has(index)) throw new InputError(`${itemName} is ${index}, which is in the list already.`);
    usedIndices.add(index);
    return index;
  });
}

/** Accepts a penalty factor, which may be infinite. */
export function validateFactor(name: string, value: unknown): number {
  return validateNumber(name, validateExtendedReal(name, value), "0 or more", (x) => x >= 0);
}

/** A term's weight. It is 1 by default on a table, where lambda multiplies it. */
export const WEIGHT_FIELD: FieldDefinition<number> = { validate: validateNonNegative, getTableDefault: () => 1 };

/** Optional multipliers of the weight, one for each coefficient. */
export const FACTORS_FIELD: FieldDefinition<readonly number[] | undefined> = {
  validate: (name, value) => (value === undefined ? undefined : validateList(name, value, validateFactor)),
  columns: { type: "values", fill: 1 },
};
