/** JSON in which typed arrays are lists, and infinities are the strings "Infinity" and "-Infinity". */
export function toJson(value: unknown): string {
  return JSON.stringify(value, (_key, item: unknown) => {
    if (item === Infinity || item === -Infinity) return String(item);
    return ArrayBuffer.isView(item) ? Array.from(item as Float64Array) : item;
  });
}
