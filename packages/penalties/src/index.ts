export { EmptyDomainError } from "./errors.js";
export { gridEdges, type Edges } from "./graph.js";
export type { Block, Jacobian } from "./jacobian.js";
export { l1Ball, l2Ball } from "./kinds/ball.js";
export { box, nonnegative, type BoxOptions } from "./kinds/box.js";
export { convexSequence } from "./kinds/convex-sequence.js";
export { customPenalty, type CustomPenaltyOptions } from "./kinds/custom.js";
export type { WeightOptions } from "./kinds/weighted-separable.js";
export { generalizedL1, type GeneralizedL1Options } from "./kinds/generalized-l1.js";
export { group, type GroupOptions } from "./kinds/group.js";
export { l1 } from "./kinds/l1.js";
export { linearConstraint, type LinearConstraintOptions } from "./kinds/linear-constraint.js";
export { monotone } from "./kinds/monotone.js";
export { normPower, type NormPowerOptions } from "./kinds/norm-power.js";
export { ridge } from "./kinds/ridge.js";
export { simplex } from "./kinds/simplex.js";
export { slope } from "./kinds/slope.js";
export { totalVariation, type TotalVariationOptions } from "./kinds/total-variation.js";
export type { MatrixInput } from "./matrix-field.js";
export { Penalty, type DualValue, type Proximal, type SeparableForm } from "./penalty.js";
export { penaltyFromSpec } from "./registry.js";
export type {
  Bounds,
  ByColumn,
  NormName,
  PenaltyKind,
  PenaltyKinds,
  PenaltySpec,
  TermOfKind,
  TermOptions,
  TermSpec,
} from "./spec.js";
export { sumOf } from "./sum.js";
