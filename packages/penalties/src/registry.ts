import { InputError } from "@tightfit/core";
import { createArgumentError, findNearestName, formatValue } from "@tightfit/core/internal";
import { type AnyDefinition, createPenalty, type PenaltyDefinition, type PenaltyTraits } from "./definition.js";
import { L1_BALL, L2_BALL } from "./kinds/ball.js";
import { BOX, NONNEGATIVE } from "./kinds/box.js";
import { CONVEX_SEQUENCE } from "./kinds/convex-sequence.js";
import { GENERALIZED_L1 } from "./kinds/generalized-l1.js";
import { GROUP } from "./kinds/group.js";
import { L1 } from "./kinds/l1.js";
import { LINEAR_CONSTRAINT } from "./kinds/linear-constraint.js";
import { MONOTONE } from "./kinds/monotone.js";
import { NORM_POWER } from "./kinds/norm-power.js";
import { RIDGE } from "./kinds/ridge.js";
import { SIMPLEX } from "./kinds/simplex.js";
import { SLOPE } from "./kinds/slope.js";
import { TOTAL_VARIATION } from "./kinds/total-variation.js";
import type { Penalty } from "./penalty.js";
import type { PenaltyKind, TermSpec } from "./spec.js";
import { sumOf } from "./sum.js";

const DEFINITIONS: { [Kind in PenaltyKind]: PenaltyDefinition<Kind> } = {
  l1: L1,
  ridge: RIDGE,
  group: GROUP,
  slope: SLOPE,
  "total-variation": TOTAL_VARIATION,
  "generalized-l1": GENERALIZED_L1,
  "norm-power": NORM_POWER,
  nonnegative: NONNEGATIVE,
  box: BOX,
  "l1-ball": L1_BALL,
  "l2-ball": L2_BALL,
  simplex: SIMPLEX,
  monotone: MONOTONE,
  "convex-sequence": CONVEX_SEQUENCE,
  "linear-constraint": LINEAR_CONSTRAINT,
};

export const PENALTY_KINDS = Object.keys(DEFINITIONS) as readonly PenaltyKind[];

/** Returns the definition of `kind`, or throws an InputError that names the nearest valid kind. */
export function getDefinition(kind: unknown): AnyDefinition {
  if (typeof kind === "string" && Object.hasOwn(DEFINITIONS, kind)) return DEFINITIONS[kind as PenaltyKind];
  const nearest =
    typeof kind === "string" &&
    (PENALTY_KINDS.find((other) => getShortName(other) === kind) ?? findNearestName(kind, PENALTY_KINDS));
  const hint = nearest ? ` Did you mean "${nearest}"?` : "";
  throw new InputError(`The penalty's kind is ${formatValue(kind)}.${hint} The kinds are ${PENALTY_KINDS.join(", ")}.`);
}

export function getTraits(term: TermSpec): PenaltyTraits {
  return {
    isNorm: false,
    isCone: false,
    isConstraint: false,
    isOrderDependent: false,
    needsOriginalUnits: false,
    ...getDefinition(term.kind).getTraits(term),
  };
}

/** Returns `term` if it is a norm, the norm itself if it is a power of one, and otherwise undefined. */
export function getUnderlyingNorm(term: TermSpec): TermSpec | undefined {
  return getTraits(term).isNorm ? term : getDefinition(term.kind).getUnderlyingNorm?.(term);
}

/** Returns the name of `kind` in a short form, such as "lasso" for "l1". */
export function getShortName(kind: PenaltyKind): string {
  return DEFINITIONS[kind].shortForm.name ?? kind;
}

/** Formats the syntax of a short form, such as "norm-power:NORM,POWER[,WEIGHT]". */
export function formatShortForm(kind: PenaltyKind): string {
  const { required = [], optional = [] } = getDefinition(kind).shortForm;
  const parts = [...required, ...optional].map((name, index) => {
    const part = `${index === 0 ? ":" : ","}${name.toUpperCase()}`;
    return index < required.length ? part : `[${part}]`;
  });
  return getShortName(kind) + parts.join("");
}

/** Validates plain data, such as a penalty's `spec` or parsed JSON, and builds the penalty. */
export function penaltyFromSpec(spec: unknown): Penalty {
  if (Array.isArray(spec)) return sumOf(spec.map(penaltyFromSpec));
  if (typeof spec !== "object" || spec === null) {
    throw createArgumentError("The penalty", spec, 'an object with a "kind", or a list of them');
  }
  return createPenalty(getDefinition((spec as { kind?: unknown }).kind), spec);
}
