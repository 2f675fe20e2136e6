// The types that option definitions are built from.
import { formatValue, InputError } from "../errors.js";
import { createArgumentError, validateChoice, validateInteger, validateList } from "../validation.js";
import { parseNumber, parseNumberList } from "./number-text.js";
import type { OptionType } from "./schema.js";

/** A type that can be given as text. */
export type TextOptionType<Value> = OptionType<Value> & Required<Pick<OptionType<Value>, "parse">>;

/**
 * A type defined by a predicate. It exists in the library only, unless a `parse` method is added.
 * @param expected Completes the sentence "The option must be ...".
 */
export function customType<Value>(expected: string, isValid: (value: unknown) => boolean): OptionType<Value> {
  return {
    validate(name, value) {
      if (isValid(value)) return value as Value;
      throw createArgumentError(name, value, expected);
    },
  };
}

/** Adds to `type` a `parse` method for which the text is the value. */
export function acceptText<Value>(type: OptionType<Value>): TextOptionType<Value> {
  return { ...type, parse: (name, text) => type.validate(name, text) };
}

export function textType(): TextOptionType<string> {
  return acceptText(customType<string>("a string", (value) => typeof value === "string"));
}

export function booleanType(): TextOptionType<boolean> {
  return {
    kind: "boolean",
    validate: (name, value) => validateChoice(name, value, [true, false]),
    parse: (name, text) => validateChoice(name, text, ["true", "false"]) === "true",
  };
}

export function choiceType<const Choice extends string>(choices: readonly Choice[]): TextOptionType<Choice> {
  return acceptText({ choices, validate: (name, value) => validateChoice(name, value, choices) });
}

export function columnType(): TextOptionType<string> {
  return { ...textType(), kind: "column" };
}

/** @param validate An argument validator, such as `validatePositive`. */
export function numberType(validate: (name: string, value: unknown) => number): TextOptionType<number> {
  return { validate, parse: (name, text) => validate(name, parseNumber(name, text)) };
}

export function integerType(min?: number, max?: number): TextOptionType<number> {
  return numberType((name, value) => validateInteger(name, value, min, max));
}

/** A list of numbers, whose text is comma-separated. */
export function numberListType(itemType: OptionType<number>): TextOptionType<number[]> {
  return {
    validate: (name, values) => validateList(name, values, (itemName, item) => itemType.validate(itemName, item)),
    parse: (name, text) => parseNumberList(name, text).map((item) => itemType.validate(name, item)),
  };
}

/** A list of strings, with one item for each repetition of the flag, so that an item may contain any character. */
export function textListType(): TextOptionType<string[]> {
  const itemType = textType();
  return {
    validate: (name, values) => validateList(name, values, (itemName, item) => itemType.validate(itemName, item)),
    parse: (_name, text) => [text],
    merge: (previous, next) => [...previous, ...next],
  };
}

/**
 * An object keyed by column name, with one `NAME=VALUE` entry for each repetition of the flag.
 * @param entryPattern Captures the key and the value of an entry. It decides which of the two may contain "=".
 * @param example An entry, for error messages.
 */
export function recordType<Value>(
  valueType: TextOptionType<Value>,
  entryPattern: RegExp,
  example: string,
): TextOptionType<Record<string, Value>> {
  const formatName = (name: string, key: string): string => `${name} for ${formatValue(key)}`;
  return {
    validate(name, record) {
      if (Object.prototype.toString.call(record) !== "[object Object]") {
        throw createArgumentError(name, record, "a plain object keyed by column name");
      }
      for (const [key, value] of Object.entries(record as object)) valueType.validate(formatName(name, key), value);
      return record as Record<string, Value>;
    },
    parse(name, text) {
      const [, key, value] = entryPattern.exec(text) ?? [];
      if (key === undefined)
        throw new InputError(`${name} is ${formatValue(text)}, but must have the form ${example}.`);
      return { [key]: valueType.parse(formatName(name, key), value) };
    },
    merge: (previous, next) => ({ ...previous, ...next }),
  };
}
