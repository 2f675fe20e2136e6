import { InputError } from "@tightfit/core";
import { migrateModel } from "./migrate.js";
import type { Model } from "./model.js";

const MAX_LINE_LENGTH = 120;

/** Returns JSON with a line for each term, or for each level or column of a long term. */
export function serializeModel({ terms, expansion, residualSizes, ...rest }: Model): string {
  const lists = Object.entries({ terms, ...(expansion && { expansion }) }).map(
    ([key, items]) =>
      `"${key}": ${formatLines(
        "[]",
        items.map((item) => formatJson(item, "    ")),
        "  ",
      )}`,
  );
  const fields = Object.entries(rest).flatMap(([key, value]) =>
    value === undefined ? [] : `"${key}": ${formatJson(value, "  ")}`,
  );
  return `${formatLines("{}", [...fields, ...lists, `"residualSizes": ${JSON.stringify(residualSizes)}`], "")}\n`;
}

/** Splits a value over several lines if it is long and contains objects. */
function formatJson(value: unknown, indent: string): string {
  const text = JSON.stringify(value);
  if (text.length <= MAX_LINE_LENGTH || typeof value !== "object" || !text.includes("{", 1)) return text;
  const formatChild = (child: unknown): string => formatJson(child, `${indent}  `);
  if (Array.isArray(value)) return formatLines("[]", value.map(formatChild), indent);
  const entries = Object.entries(value as object).filter(([, child]) => child !== undefined);
  return formatLines(
    "{}",
    entries.map(([key, child]) => `${JSON.stringify(key)}: ${formatChild(child)}`),
    indent,
  );
}

function formatLines([open, close]: string, lines: string[], indent: string): string {
  return `${open}\n${lines.map((line) => `${indent}  ${line}`).join(",\n")}\n${indent}${close}`;
}

/**
 * Reads and validates the text of a model file, of this or an earlier format version.
 *
 * @param name What messages call the file.
 */
export async function parseModel(text: string, name = "The model file"): Promise<Model> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new InputError(`${name} is not a tightfit model: it is not valid JSON (${(error as Error).message}).`);
  }
  const { validateModel } = await import("./schema.js");
  return validateModel(migrateModel(json, name), name);
}
