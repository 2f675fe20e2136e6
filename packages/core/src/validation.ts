// Argument validation. Each function returns the valid value, or throws an InputError that names the parameter.
import { formatValue, InputError } from "./errors.js";
import { findNearestName } from "./nearest-name.js";

/** @param expected Completes the sentence "`name` must be ...". */
export function createArgumentError(name: string, value: unknown, expected: string): InputError {
  return new InputError(`${name} is ${formatValue(value)}, but must be ${expected}.`);
}

export function validateNumber(
  name: string,
  value: unknown,
  expected: string,
  isValid: (value: number) => boolean,
): number {
  if (typeof value === "number" && isValid(value)) return value;
  throw createArgumentError(name, value, expected);
}

export function validateFinite(name: string, value: unknown): number {
  return validateNumber(name, value, "a finite number", Number.isFinite);
}

export function validateAtLeast(name: string, value: unknown, min: number): number {
  return validateNumber(name, value, `a finite number of at least ${min}`, (x) => x >= min && x < Infinity);
}

export function validateNonNegative(name: string, value: unknown): number {
  return validateAtLeast(name, value, 0);
}

export function validatePositive(name: string, value: unknown): number {
  return validateNumber(name, value, "a finite number above 0", (x) => x > 0 && x < Infinity);
}

export function validateProbability(name: string, value: unknown): number {
  return validateNumber(name, value, "above 0 and below 1, such as 0.95", (x) => x > 0 && x < 1);
}

export function validateInteger(name: string, value: unknown, min = -Infinity, max = Infinity): number {
  const range = max < Infinity ? ` from ${min} to ${max}` : min > -Infinity ? ` of at least ${min}` : "";
  return validateNumber(name, value, `an integer${range}`, (x) => Number.isSafeInteger(x) && x >= min && x <= max);
}

export function validateChoice<const Choice>(name: string, value: unknown, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw createArgumentError(name, value, `one of ${choices.map(formatValue).join(", ")}`);
}

/** Copies an array or a typed array, validating each element under the name `name[index]`. */
export function validateList<Item>(
  name: string,
  values: unknown,
  validateItem: (name: string, value: unknown) => Item,
): Item[] {
  if (!Array.isArray(values) && !ArrayBuffer.isView(values)) throw createArgumentError(name, values, "a list");
  return Array.from(values as ArrayLike<unknown>, (value, index) => validateItem(`${name}[${index}]`, value));
}

/**
 * Rejects a key of `options` that is not in `validKeys`, naming the nearest valid key. Undefined values are ignored.
 * @param hints Advice to give in place of the nearest key, by invalid key.
 */
export function validateKeys(
  functionName: string,
  options: unknown,
  validKeys: readonly string[],
  hints?: ReadonlyMap<string, string>,
): void {
  if (typeof options !== "object" || options === null) {
    throw createArgumentError(`The options argument of ${functionName}`, options, "an object");
  }
  for (const [key, value] of Object.entries(options)) {
    if (value === undefined || validKeys.includes(key)) continue;
    const hint = hints?.get(key) ?? suggestKey(key, validKeys);
    throw new InputError(`${functionName} has no option ${formatValue(key)}. ${hint}`);
  }
}

function suggestKey(key: string, validKeys: readonly string[]): string {
  const nearest = findNearestName(key, validKeys);
  if (nearest) return `Did you mean "${nearest}"?`;
  return validKeys.length > 0 ? `Its options are ${validKeys.join(", ")}.` : "It takes none.";
}
