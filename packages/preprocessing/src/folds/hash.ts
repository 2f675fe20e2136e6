/** Returns a 52-bit hash of `text`, from two 32-bit multiplicative hashes. */
export function hashText(text: string, seed = 0): number {
  let low = 0x811c9dc5 ^ seed;
  let high = 0x9e3779b9 ^ (seed / 2 ** 32);
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ low, 0x2c1b3c6d);
  }
  low = mixBits(low ^ mixBits(high));
  return (mixBits(high + low) >>> 12) * 2 ** 32 + low;
}

function mixBits(bits: number): number {
  const mixed = Math.imul(bits ^ (bits >>> 16), 0x45d9f3b);
  const remixed = Math.imul(mixed ^ (mixed >>> 16), 0x45d9f3b);
  return (remixed ^ (remixed >>> 16)) >>> 0;
}
