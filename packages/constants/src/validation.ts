import { InputError } from "@tightfit/core";
import { validateInteger, validateList } from "@tightfit/core/internal";

export function validateSupport(support: ArrayLike<number>, columnCount: number): number[] {
  const indices = validateList("support", support, (name, index) => validateInteger(name, index, 0, columnCount - 1));
  if (indices.length === 0) throw new InputError("support is empty, but must contain at least one column index.");
  const seen = new Set<number>();
  for (const index of indices) {
    if (seen.has(index)) throw new InputError(`support contains the column index ${index} twice.`);
    seen.add(index);
  }
  return indices;
}
