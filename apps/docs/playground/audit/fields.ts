// The forms' fields, derived from the library's options schemas.
import type { Remedy } from "@tightfit/core";
import type { OptionDefinition, OptionSchema } from "@tightfit/core/internal";
import { AUDIT_OPTIONS, PREDICT_OPTIONS } from "@tightfit/regression/options";
import { formatFlag, isIncompleteRemedy } from "@tightfit/report/internal";
import { READ_OPTIONS } from "@tightfit/tables/options";

export interface Field extends OptionDefinition {
  /** The option's name in the library. */
  name: string;
}

/** The arguments of each option's flag, by option name. Only a repeatable option has more than one. */
export type FormValues = Record<string, readonly string[] | undefined>;

export const AUDIT_FIELDS = createFields(AUDIT_OPTIONS);
export const PREDICT_FIELDS = createFields(PREDICT_OPTIONS);
/** These determine which columns the file has. */
export const READ_FIELDS = createFields(READ_OPTIONS);

function createFields(schema: OptionSchema): Field[] {
  return Object.entries(schema)
    .map(([name, definition]) => ({ name, ...definition }))
    .filter(({ type, visibility }) => type.parse && visibility === undefined);
}

/** Whether each argument of `field` is the name of a column. */
export function isColumnField({ type, placeholder }: Field): boolean {
  return type.kind === "column" || (type.merge !== undefined && placeholder === "name");
}

/** Returns the non-empty arguments of `fields`, as options with their values. */
export function listArguments(fields: Field[], values: FormValues): Array<{ field: Field; text: string }> {
  return fields.flatMap((field) => (values[field.name] ?? []).flatMap((text) => (text === "" ? [] : { field, text })));
}

/** Parses `fields` as the command parses its flags. */
export function parseFields(fields: Field[], values: FormValues): Record<string, unknown> {
  const options: Record<string, unknown> = {};
  for (const { field, text } of listArguments(fields, values)) {
    const { name, type } = field;
    const value = type.parse!(formatFlag({ option: name }), text);
    options[name] = type.merge && name in options ? type.merge(options[name], value) : value;
  }
  return options;
}

/** Returns the command-line flags that are equivalent to `values`. */
export function formatFlags(fields: Field[], values: FormValues): string[] {
  return listArguments(fields, values).flatMap(({ field, text }) => {
    const value = field.type.kind === "boolean" ? text === "true" : text;
    return value === field.default ? [] : formatFlag({ option: field.name, value });
  });
}

/**
 * Returns `values` with `remedy` applied and the options that conflict with it unset. Returns undefined if the user has
 * to supply the value.
 */
export function applyRemedy(fields: Field[], values: FormValues, remedy: Remedy): FormValues | undefined {
  const { option, value } = remedy;
  const field = fields.find(({ name }) => name === option);
  if (!field || isIncompleteRemedy(remedy)) return undefined;
  const conflictingFields = fields.filter(
    ({ name, conflicts }) => field.conflicts?.includes(name) || conflicts?.includes(option),
  );
  const previousTexts = (field.type.merge && values[option]) || [];
  return {
    ...values,
    ...Object.fromEntries(conflictingFields.map(({ name }) => [name, []])),
    [option]: [...new Set([...previousTexts, String(value)])],
  };
}
