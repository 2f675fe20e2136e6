/** Each shape acts on the differences of one order: it penalizes their absolute values, or constrains their sign. */
export interface Shape {
  order: number;
  /** Present for a constraint. */
  sign?: 1 | -1;
}

const SHAPES = {
  "piecewise-constant": { order: 1 },
  "piecewise-linear": { order: 2 },
  "piecewise-quadratic": { order: 3 },
  increasing: { order: 1, sign: 1 },
  decreasing: { order: 1, sign: -1 },
  convex: { order: 2, sign: 1 },
  concave: { order: 2, sign: -1 },
} as const satisfies Record<string, Shape>;

/** The shapes that `denoise` fits. */
export type ShapeName = keyof typeof SHAPES;

export const SHAPE_NAMES = Object.keys(SHAPES) as ShapeName[];

export function getShape(name: ShapeName): Shape {
  return SHAPES[name];
}
