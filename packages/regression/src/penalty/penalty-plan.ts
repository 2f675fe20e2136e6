// Converts the model's options to the penalty on scaled coefficients.
import { InputError } from "@tightfit/core";
import { EmptyDomainError, Penalty, penaltyFromSpec, type TermSpec } from "@tightfit/penalties";
import { getDefinition, getTraits } from "@tightfit/penalties/internal";
import { formatNameList, quote } from "@tightfit/tables/internal";
import type { ModelOptions } from "../options/model.js";
import type { ColumnFinder } from "./column-finder.js";
import { applyFactors } from "./factors.js";
import { resolveSpec, type TablePenaltySpec } from "./named-spec.js";
import { allowsStandardization } from "./scaled-penalty.js";
import { parsePenalty } from "./short-form.js";

export { clampToBounds, createScaledPenalty } from "./scaled-penalty.js";

export interface PenaltyPlan {
  /** The terms of the sum. Bounds are in the table's units, because each training set has its own column scales. */
  terms: TermSpec[];
  /** A user-defined penalty, which replaces `terms`. */
  custom?: Penalty;
  description: string;
  /** False if every term is a constraint, so that lambda has no effect. */
  isTunable: boolean;
  standardize: boolean;
  /** The columns that keep their own units even if `standardize` is set. */
  unscaledColumns?: number[];
  /** Present if the terms form an elastic net. */
  elasticNet?: { l1Ratio: number; factors: Float64Array; nonnegative: boolean };
  notes: string[];
}

/** @param options Already validated against the options schema. */
export function planPenalty(options: ModelOptions, finder: ColumnFinder): PenaltyPlan {
  const { penalty, l1Ratio = 1, penaltyFactor = {}, nonnegative = false, standardize = true } = options;
  const columnCount = finder.encoding.columns.length;
  const factors = Object.keys(penaltyFactor).length > 0 ? finder.expandValues(penaltyFactor, 1) : undefined;

  const givenSpec = penalty instanceof Penalty ? penalty.spec : penalty;
  if (penalty instanceof Penalty && givenSpec === undefined) {
    if (factors || nonnegative) {
      throw new InputError(
        "Penalty factors and sign constraints cannot be added to a custom penalty. Include them in it.",
      );
    }
    penalty.checkLength(columnCount);
    return { terms: [], custom: penalty, description: "custom penalty", isTunable: true, standardize, notes: [] };
  }

  const notes: string[] = [];
  const spec = typeof givenSpec === "string" ? parsePenalty(givenSpec) : (givenSpec ?? createElasticNetSpec(l1Ratio));
  const givenTerms = resolveSpec(spec, finder, factors, notes);
  if (nonnegative) givenTerms.push({ kind: "nonnegative" });
  validateTerms(givenTerms, finder.names);
  const terms = factors ? applyFactors(givenTerms, factors) : givenTerms;
  // Excluding a column can make the constraints infeasible.
  if (factors?.includes(Infinity)) validateTerms(terms, finder.names);

  return {
    terms,
    description: describeTerms(givenTerms, givenSpec === undefined ? l1Ratio : undefined),
    isTunable: givenTerms.some((term) => !getTraits(term).isConstraint),
    ...(standardize ? planStandardization(terms, finder.names, notes) : { standardize }),
    elasticNet: matchElasticNet(terms, factors ?? Array.from({ length: columnCount }, () => 1)),
    notes: [...new Set(notes)],
  };
}

/** Validates `terms` in the table's units, and reports infeasible constraints with column names in place of b[j]. */
function validateTerms(terms: TermSpec[], names: readonly string[]): void {
  try {
    penaltyFromSpec(terms).checkLength(names.length);
  } catch (error) {
    if (!(error instanceof EmptyDomainError)) throw error;
    const problem = error.problem.replace(/\bb\[(\d+)\]/g, (_, index: string) => quote(names[Number(index)]));
    throw new EmptyDomainError(`The constraints are infeasible. ${problem}`);
  }
}

/** Returns the plan of an elastic net with another `l1Ratio`, and the same factors and sign constraint. */
export function withL1Ratio(plan: PenaltyPlan, l1Ratio: number): PenaltyPlan {
  const elasticNet = { ...plan.elasticNet!, l1Ratio };
  const terms = [createElasticNetSpec(l1Ratio)].flat() as TermSpec[];
  if (elasticNet.nonnegative) terms.push({ kind: "nonnegative" });
  const hasFactors = elasticNet.factors.some((factor) => factor !== 1);
  return {
    ...plan,
    terms: hasFactors ? applyFactors(terms, [...elasticNet.factors]) : terms,
    description: describeTerms(terms, l1Ratio),
    elasticNet,
  };
}

/** @param l1Ratio Defined if the first terms come from that option. */
function describeTerms(terms: TermSpec[], l1Ratio = 1): string {
  const titles = terms.map(getTitle);
  if (l1Ratio > 0 && l1Ratio < 1) titles.splice(0, 2, `elastic net (l1 ratio ${l1Ratio})`);
  return [...new Set(titles)].join(" + ");
}

function getTitle(term: TermSpec): string {
  const order = term.kind === "total-variation" ? (term.order ?? 1) : 1;
  return order > 1 ? `trend filtering (order ${order})` : getDefinition(term.kind).title;
}

/** Exempts from standardization the columns of each term that adds or compares coefficients. */
function planStandardization(
  terms: TermSpec[],
  names: readonly string[],
  notes: string[],
): Pick<PenaltyPlan, "standardize" | "unscaledColumns"> {
  const unscaledTerms = terms.filter((term) => !allowsStandardization(term));
  if (unscaledTerms.length === 0) return { standardize: true };
  const unscaledColumns = [...new Set(unscaledTerms.flatMap((term) => term.columns ?? [...names.keys()]))];
  const isPartial = unscaledColumns.length < names.length;
  const subject = isPartial ? `columns ${formatNameList(unscaledColumns.map((column) => names[column]))}` : "columns";
  const title = getTitle(unscaledTerms[0]);
  notes.push(`The ${subject} are not standardised, because "${title}" applies to the coefficients in their own units.`);
  return isPartial ? { standardize: true, unscaledColumns } : { standardize: false };
}

function createElasticNetSpec(l1Ratio: number): TablePenaltySpec {
  const terms = [
    { kind: "l1", weight: l1Ratio },
    { kind: "ridge", weight: 1 - l1Ratio },
  ] as const;
  return terms.filter(({ weight }) => weight > 0);
}

/** Returns the elastic net's parameters if `terms` form one, whichever options produced them. */
function matchElasticNet(terms: TermSpec[], factors: number[]): PenaltyPlan["elasticNet"] {
  const weights = { l1: 0, ridge: 0 };
  for (const term of terms) {
    if (term.columns) return undefined;
    if (term.kind === "nonnegative") continue;
    if (term.kind !== "l1" && term.kind !== "ridge") return undefined;
    if (factors.some((factor, j) => factor !== (term.factors?.[j] ?? 1))) return undefined;
    weights[term.kind] += term.weight;
  }
  if (weights.l1 + weights.ridge !== 1) return undefined;
  const nonnegative = terms.some(({ kind }) => kind === "nonnegative");
  return { l1Ratio: weights.l1, factors: Float64Array.from(factors), nonnegative };
}
