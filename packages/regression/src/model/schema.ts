import { InputError } from "@tightfit/core";
import { RESPONSE_TRANSFORM_NAMES } from "@tightfit/preprocessing/internal";
import { checkDistinct, quote } from "@tightfit/tables/internal";
import * as z from "zod";
import { CALIBRATION_SHAPE } from "../prediction-interval/schema.js";
import { listModelColumns, MODEL_FORMAT, MODEL_VERSION, type Model, type ModelTerm } from "./model.js";

const numberTerm = z.object({
  name: z.string(),
  coefficient: z.number(),
  mean: z.number(),
  unit: z.string().optional(),
  missing: z.object({ coefficient: z.number(), share: z.number() }).optional(),
});

const categoryTerm = z
  .object({
    name: z.string(),
    levels: z
      .array(z.object({ level: z.string(), coefficient: z.number(), share: z.number() }))
      .min(1)
      .refine((levels) => new Set(levels.map(({ level }) => level)).size === levels.length, "a level is listed twice"),
    verbatim: z.boolean().optional(),
    missingLevel: z.string().optional(),
  })
  .refine(
    ({ levels, missingLevel }) => missingLevel === undefined || levels.some(({ level }) => level === missingLevel),
    "missingLevel is not one of the levels",
  );

const expansionFactor = z
  .object({ column: z.string(), lower: z.number(), upper: z.number(), center: z.number() })
  .refine(({ lower, upper }) => lower <= upper, "lower is above upper");

/** Each term is validated by the schema of its own kind, so that the error names the field. */
const modelSchema = z.object({
  format: z.literal(MODEL_FORMAT),
  version: z.literal(MODEL_VERSION),
  response: z.string(),
  responseUnit: z.string().optional(),
  responseTransform: z
    .object({ name: z.enum(RESPONSE_TRANSFORM_NAMES), smearing: z.number().nonnegative() })
    .optional(),
  formula: z.string().optional(),
  penalty: z.string(),
  lambda: z.number().nonnegative().nullable(),
  intercept: z.number(),
  terms: z.array(z.looseObject({})).min(1),
  expansion: z.array(z.object({ coefficient: z.number(), factors: z.array(expansionFactor).min(1).max(2) })).optional(),
  imputes: z.boolean(),
  missingValue: z.array(z.string()).optional(),
  ...CALIBRATION_SHAPE,
});

export async function validateModel(json: unknown, name: string): Promise<Model> {
  const createError = (path: PropertyKey[], message: string): InputError =>
    new InputError(`${name} is damaged at ${z.core.toDotPath(path)}: ${message}. Fit and save the model again.`);
  function parse<Value>(schema: z.ZodType<Value>, value: unknown, path: PropertyKey[]): Value {
    const result = schema.safeParse(value);
    if (result.success) return result.data;
    throw createError([...path, ...result.error.issues[0].path], result.error.issues[0].message);
  }

  const fields = parse(modelSchema, json, []);
  const derived = fields.terms.some((term) => "factors" in term) ? await import("./derived-term-schema.js") : undefined;
  const terms = fields.terms.map((term, index) => {
    const schema =
      derived && "factors" in term ? derived.DERIVED_TERM_SCHEMA : "levels" in term ? categoryTerm : numberTerm;
    return parse<ModelTerm>(schema, term, ["terms", index]);
  });
  const model: Model = { ...fields, terms };
  checkDistinct(
    terms.map((term) => term.name),
    name,
  );
  const conflict = derived?.findConflict(terms);
  if (conflict) throw createError(["terms"], conflict);
  const columns = new Set(model.expansion ? listModelColumns(model).map((column) => column.name) : []);
  model.expansion?.forEach(({ factors }, index) => {
    const unknown = factors.find(({ column }) => !columns.has(column));
    if (unknown) throw createError(["expansion", index], `no term has the column ${quote(unknown.column)}`);
  });
  return model;
}
