/** out = factors * (clamp(column, lower, upper) − center). `out` may be `factors`. The length is a multiple of 32. */
export function multiplyClamped(
  factors: usize,
  column: usize,
  byteCount: usize,
  lower: f64,
  upper: f64,
  center: f64,
  out: usize,
): void {
  const lowers = f64x2.splat(lower);
  const uppers = f64x2.splat(upper);
  const centers = f64x2.splat(center);
  for (let offset: usize = 0; offset < byteCount; offset += 32) {
    const a = f64x2.pmin(f64x2.pmax(v128.load(column + offset), lowers), uppers);
    const b = f64x2.pmin(f64x2.pmax(v128.load(column + offset, 16), lowers), uppers);
    v128.store(out + offset, f64x2.mul(v128.load(factors + offset), f64x2.sub(a, centers)));
    v128.store(out + offset, f64x2.mul(v128.load(factors + offset, 16), f64x2.sub(b, centers)), 16);
  }
}
