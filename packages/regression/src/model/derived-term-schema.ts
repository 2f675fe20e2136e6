import { InputError } from "@tightfit/core";
import { formatExpression, parseExpression } from "@tightfit/preprocessing/formula";
import {
  CALENDAR_LEVELS,
  countTermColumns,
  listFactorColumns,
  listTermColumns,
  MISSING_LEVEL,
  type Factor,
  type FactorInput,
} from "@tightfit/preprocessing/internal";
import { quote } from "@tightfit/tables/internal";
import * as z from "zod";
import type { DerivedTerm, ModelTerm } from "./model.js";

const MAX_DEGREE = 10;
const MAX_TERM_COLUMNS = 1_000_000;

const levels = z.array(z.string()).refine((list) => new Set(list).size === list.length, "a level is listed twice");

function createInputList(...types: FactorInput["type"][]): z.ZodArray<z.ZodType<FactorInput>> {
  const order = z.enum(["day-first", "month-first"]).optional();
  return z.array(z.object({ name: z.string(), type: z.enum(types), unit: z.string().optional(), order }));
}

const numericInputs = createInputList("number", "boolean", "date", "time");
const common = { name: z.string(), encodesAllLevels: z.boolean().optional(), means: z.array(z.number()) };
const numeric = { ...common, expression: z.string(), inputs: numericInputs.min(1) };

const knots = z
  .array(z.number())
  .min(2)
  .refine((list) => list.every((knot, k) => k === 0 || knot > list[k - 1]), "they are not in increasing order");

const calendarPart = z
  .object({ part: z.enum(["month", "weekday", "hour"]), levels: levels.min(1) })
  .refine(
    (entry) => entry.levels.every((level) => CALENDAR_LEVELS[entry.part].includes(level)),
    "a level is not valid",
  );

const factorSchema = z
  .discriminatedUnion("kind", [
    z.object({ ...numeric, kind: z.literal("number") }),
    z.object({ ...numeric, kind: z.literal("poly"), degree: z.int().min(1).max(MAX_DEGREE), center: z.number() }),
    z.object({ ...numeric, kind: z.literal("spline"), knots }),
    z.object({
      ...common,
      kind: z.literal("category"),
      levels: levels.min(1),
      missingLevel: z.string().optional(),
      levelOrder: levels.optional(),
      inputs: createInputList("category").length(1),
    }),
    z.object({
      ...common,
      kind: z.literal("date"),
      hasTrend: z.boolean(),
      parts: z.array(calendarPart),
      inputs: createInputList("date", "time").length(1),
    }),
    z.object({
      ...common,
      kind: z.literal("missing"),
      levels: z.array(z.literal(MISSING_LEVEL)).max(1),
      inputs: numericInputs.length(1),
    }),
  ])
  .superRefine((factor, context) => {
    const message = context.issues.length === 0 && findFactorProblem(factor);
    if (message) context.addIssue({ code: "custom", message });
  });

export const DERIVED_TERM_SCHEMA: z.ZodType<DerivedTerm> = z
  .object({
    name: z.string(),
    factors: z.array(factorSchema).min(1),
    columns: z.array(z.object({ name: z.string(), coefficient: z.number(), mean: z.number() })),
  })
  .superRefine((term, context) => {
    if (context.issues.length > 0 || hasColumnsOfFactors(term)) return;
    context.addIssue({ code: "custom", path: ["columns"], message: "they are not the columns of the factors" });
  });

function hasColumnsOfFactors({ factors, columns }: DerivedTerm): boolean {
  if (countTermColumns(factors) > MAX_TERM_COLUMNS) return false;
  const expected = listTermColumns(factors, false);
  return expected.length === columns.length && expected.every(({ name }, index) => name === columns[index].name);
}

function findFactorProblem(factor: Factor): string | undefined {
  if (factor.means.length !== listFactorColumns(factor, true).length) return "means needs one value for each column";
  if (factor.kind === "category" && factor.missingLevel !== undefined && !factor.levels.includes(factor.missingLevel)) {
    return "missingLevel is not one of the levels";
  }
  if (!("expression" in factor)) return undefined;
  const columns = new Set<string>();
  try {
    formatExpression(parseExpression(factor.expression), factor.expression, (name) => (columns.add(name), name));
  } catch (error) {
    if (error instanceof InputError) return `the expression ${quote(factor.expression)} is not valid`;
    throw error;
  }
  const [unlisted] = columns.difference(new Set(factor.inputs.map(({ name }) => name)));
  return unlisted === undefined ? undefined : `inputs does not list ${quote(unlisted)}`;
}

/** Describes a column that is a category in one term and not in another, or a factor with two definitions. */
export function findConflict(terms: readonly ModelTerm[]): string | undefined {
  const definitions = new Map<string, string>();
  const isRedefined = (key: string, definition: string): boolean => {
    if (!definitions.has(key)) definitions.set(key, definition);
    return definitions.get(key) !== definition;
  };
  for (const term of terms) {
    const factors = "factors" in term ? term.factors : [];
    for (const { encodesAllLevels: _encodesAllLevels, ...factor } of factors) {
      if (isRedefined(`${factor.kind} ${factor.name}`, JSON.stringify(factor))) {
        return `the factor ${quote(factor.name)} has two definitions`;
      }
    }
    const inputs =
      "factors" in term
        ? factors.flatMap((factor) => factor.inputs)
        : [{ name: term.name, type: "levels" in term ? "category" : "number" }];
    // A boolean column can be a category in one term and a number in another.
    const retyped = inputs.find(({ name, type }) => type !== "boolean" && isRedefined(`input ${name}`, type));
    if (retyped) return `the column ${quote(retyped.name)} has two types`;
  }
  return undefined;
}
