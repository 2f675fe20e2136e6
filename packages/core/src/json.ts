/**
 * Adds to `result` a `toJSON` method that writes its typed arrays, at any depth, as arrays: `JSON.stringify` would write
 * them as objects. The method is not enumerable, so the result remains plain data for `structuredClone`.
 */
export function withJsonArrays<Result extends object>(result: Result): Result {
  return Object.defineProperty(result, "toJSON", TO_JSON_DESCRIPTOR);
}

const TO_JSON_DESCRIPTOR = {
  value(this: object): unknown {
    return convertTypedArrays(this);
  },
};

function convertTypedArrays(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (ArrayBuffer.isView(value)) return Array.from(value as Float64Array);
  if (Array.isArray(value)) return value.map(convertTypedArrays);
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, convertTypedArrays(item)]));
}
