import { InputError } from "@tightfit/core";
import { validateKeys } from "@tightfit/core/internal";
import { type FieldDefinition, validateDistinctIndices } from "./fields.js";
import { OnColumns } from "./on-columns.js";
import type { Penalty } from "./penalty.js";
import type { PenaltyKind, PenaltyKinds, TermOfKind, TermSpec } from "./spec.js";

/** The properties of a term that other packages use in place of its kind. */
export interface PenaltyTraits {
  /** A norm or a seminorm. */
  isNorm: boolean;
  /** The indicator of a convex cone. */
  isCone: boolean;
  /** The indicator of a convex set, which no multiplier changes. */
  isConstraint: boolean;
  /** A function of the differences between adjacent coefficients. */
  isOrderDependent: boolean;
  /** It adds or compares coefficients, so standardizing the columns would change its meaning. */
  needsOriginalUnits: boolean;
}

type SpecFields<Kind extends PenaltyKind> = PenaltyKinds[Kind]["spec"];
type FieldName<Kind extends PenaltyKind> = keyof SpecFields<Kind> & string;

/** The single description of a kind of penalty. `registry.ts` lists them. */
export interface PenaltyDefinition<Kind extends PenaltyKind> {
  kind: Kind;
  /** The name in reports. */
  title: string;
  fields: { [Name in FieldName<Kind>]: FieldDefinition<SpecFields<Kind>[Name]> };
  /** The fields that follow the colon, in order, and the name before it if that is not `kind`. */
  shortForm: { name?: string; required?: readonly FieldName<Kind>[]; optional?: readonly FieldName<Kind>[] };
  /** Omitted traits are false. */
  getTraits(term: TermOfKind<Kind>): Partial<PenaltyTraits>;
  /** For a power of a norm: that norm. */
  getUnderlyingNorm?(term: TermOfKind<Kind>): TermSpec;
  /** Builds the penalty from individually valid fields. Throws an InputError if they conflict. */
  create(term: TermOfKind<Kind>): Penalty;
}

/** A definition whose kind is known only at run time. */
export interface AnyDefinition extends Omit<PenaltyDefinition<PenaltyKind>, "fields" | "shortForm"> {
  fields: Record<string, FieldDefinition>;
  shortForm: { name?: string; required?: readonly string[]; optional?: readonly string[] };
}

/** Validates a factory's options, or a spec, against `definition`, and builds the penalty. */
export function createPenalty(definition: AnyDefinition, options: unknown): Penalty {
  const { kind, fields } = definition;
  const values = options as Record<string, unknown>;
  validateKeys(`The ${kind} penalty`, values?.kind === kind ? { ...values, kind: undefined } : values, [
    ...Object.keys(fields),
    "columns",
  ]);
  const term: Record<string, unknown> = { kind };
  for (const [name, field] of Object.entries(fields)) {
    const value = field.validate(`The ${kind} penalty's ${name}`, values[name]);
    if (value !== undefined) term[name] = value;
  }
  const penalty = definition.create(term as TermSpec);
  if (values.columns === undefined) return penalty;
  const columns = validateDistinctIndices(`The ${kind} penalty's columns`, values.columns);
  if (columns.length === 0) throw new InputError(`The ${kind} penalty's columns is an empty list.`);
  return new OnColumns(penalty, new Int32Array(columns));
}
