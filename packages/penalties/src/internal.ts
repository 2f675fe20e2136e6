export type { ConicCandidate } from "./conic/candidate.js";
export { ConicSolver } from "./conic/conic-solver.js";
export { addForms, type ConicForm } from "./conic/form.js";
export { solveProx } from "./conic/prox.js";
export { InfeasibleConstraintError } from "./errors.js";
export type { PenaltyTraits } from "./definition.js";
export { validateFactor, type FieldDefinition } from "./fields.js";
export { applyJacobian, createIdentityJacobian } from "./jacobian.js";
export {
  formatShortForm,
  getDefinition,
  getShortName,
  getTraits,
  getUnderlyingNorm,
  PENALTY_KINDS,
} from "./registry.js";
export { shrinkGroup } from "./maps/group-shrink.js";
export { makeNonDecreasing } from "./maps/isotonic.js";
export { argsort } from "./maps/order.js";
export type { Structure } from "./penalty.js";
export { Separable, minimizeScalar } from "./separable.js";
export type { PenaltyKind, TermOfKind } from "./spec.js";
export { Splitting } from "./splitting.js";
