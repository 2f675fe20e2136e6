import { expect, test } from "vitest";
import { withJsonArrays } from "../dist/internal.js";

test("typed arrays at any depth are written as arrays, and the result can still be cloned", () => {
  const result = withJsonArrays({ values: Float64Array.of(1.5), parts: [{ indices: Int32Array.of(2) }], none: null });
  expect(JSON.stringify(result)).toBe('{"values":[1.5],"parts":[{"indices":[2]}],"none":null}');
  expect(structuredClone(result)).toEqual(result);
});
