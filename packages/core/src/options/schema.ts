// An option is declared once, as an entry of a schema. The library's validation, its TypeScript types, the command's
// flags and the playground's form are all derived from that entry.
import { InputError } from "../errors.js";
import { validateKeys } from "../validation.js";

/** The values that an option accepts. `name` is what error messages call the option. */
export interface OptionType<Value> {
  /** Returns `value` if it is valid, and otherwise throws an `InputError`. */
  validate(name: string, value: unknown): Value;
  /** Converts and validates text from a flag or a form field. An option without it exists in the library only. */
  parse?(name: string, text: string): Value;
  /** Combines two parsed values. An option with it may be repeated. */
  merge?(previous: Value, next: Value): Value;
  /** The texts that `parse` accepts, if they are a fixed set. */
  choices?: readonly string[];
  /** `"boolean"` for a flag without an argument, and `"column"` for text that names one column. */
  kind?: "boolean" | "column";
}

export interface OptionDefinition<Value = unknown> {
  type: OptionType<Value>;
  /** A phrase for the help text and the form, without the default. */
  description: string;
  /** Describes the value `false` of a boolean option, which gives it a `--no-` flag. */
  negatedDescription?: string;
  /** What the help text calls the flag's argument. */
  placeholder?: string;
  /** The value that the consumer uses when the option is not set. */
  default?: Value;
  /** Describes a default that is computed. */
  defaultDescription?: string;
  required?: boolean;
  /** Options that cannot be set together with this one. */
  conflicts?: readonly string[];
  /** `"library"` gives the option no flag or form field. `"unlisted"` gives it a flag that the help text omits. */
  visibility?: "library" | "unlisted";
  /** The heading under which the option is listed. */
  group?: string;
}

export type OptionSchema = Readonly<Record<string, OptionDefinition>>;

/** The options object that `Schema` describes. Each property keeps the doc comment of its definition. */
export type OptionValues<Schema extends OptionSchema> = {
  -readonly [Name in keyof Schema]?: ReturnType<Schema[Name]["type"]["validate"]>;
};

/** Returns `definitions`, with `group` set on each that has none. */
export function defineOptions<Schema extends OptionSchema>(group: string, definitions: Schema): Schema {
  const entries = Object.entries(definitions).map(([name, definition]) => [name, { group, ...definition }]);
  return Object.fromEntries(entries) as Schema;
}

export function omitOptions(schema: OptionSchema, ...names: string[]): OptionSchema {
  return Object.fromEntries(Object.entries(schema).filter(([name]) => !names.includes(name)));
}

/** Marks options that a function accepts, so that one options object suits several functions, but has no use for. */
export function unlistOptions(schema: OptionSchema): OptionSchema {
  const entries = Object.entries(schema).map(([name, definition]) => [name, { ...definition, visibility: "unlisted" }]);
  return Object.fromEntries(entries) as OptionSchema;
}

/**
 * Validates the options argument of a public function: its keys, its values and their conflicts.
 * @param hints Advice for keys that other libraries use, by key.
 */
export function validateOptions(
  functionName: string,
  schema: OptionSchema,
  options: unknown,
  hints?: ReadonlyMap<string, string>,
): void {
  validateKeys(functionName, options, Object.keys(schema), hints);
  validateOptionValues(schema, options as object);
}

/** Validates the options that `schema` declares, and ignores any other key. */
export function validateOptionValues(schema: OptionSchema, options: object): void {
  const values = options as Record<string, unknown>;
  const isSet = (name: string): boolean =>
    values[name] !== undefined && !(values[name] === false && schema[name]?.default === false);
  for (const [name, { type, required, conflicts }] of Object.entries(schema)) {
    if (values[name] !== undefined || required) type.validate(name, values[name]);
    const conflict = isSet(name) && conflicts?.find(isSet);
    if (conflict) throw new InputError(`The options ${name} and ${conflict} cannot both be set.`);
  }
}

/** Describes what an unset option means, or returns undefined if that needs no description. */
export function describeDefault({ default: value, defaultDescription }: OptionDefinition): string | undefined {
  return defaultDescription ?? (typeof value === "number" || typeof value === "string" ? String(value) : undefined);
}
