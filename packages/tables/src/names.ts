import { InputError, type Remedy } from "@tightfit/core";
import { findNearestName } from "@tightfit/core/internal";

/** Quotes user text for a message, truncated to 60 characters. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 57)}...` : text);
}

/** Quotes the first `limit` names, and counts the rest. */
export function formatNameList(names: readonly string[], limit = 8): string {
  const listed = names.slice(0, limit).map(quote).join(", ");
  return names.length > limit ? `${listed} and ${names.length - limit} more` : listed;
}

/** Normalizes whitespace, typographic quotes, full-width forms and Unicode composition. */
export function normalizeName(text: string): string {
  if (/^[!-~]*$/.test(text)) return text;
  return text
    .normalize()
    .replace(/[\uFF01-\uFF5E]/g, (character) => character.normalize("NFKC"))
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\u00AD\u200B\u2060]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** x1, x2, ... */
export function createDefaultNames(count: number, first = 1): string[] {
  return Array.from({ length: count }, (_, column) => `x${column + first}`);
}

export function checkDistinct(names: readonly string[], location: string): void {
  const seen = new Set<string>();
  for (const name of names) {
    if (seen.has(name)) throw new InputError(`${location} has two columns named ${quote(name)}. Rename one of them.`);
    seen.add(name);
  }
}

/** A leading "# " may be part of a name or the comment marker of a header, so either spelling matches. */
function toLookupKey(name: string): string {
  return name.toLowerCase().replace(/^# /, "");
}

/** Finds names in a list: exactly, or else in another letter case if that match is unique. */
export class NameIndex {
  readonly #exact = new Map<string, number>();
  #caseInsensitive: Map<string, number | undefined> | undefined;

  constructor(readonly names: readonly string[]) {
    names.forEach((name, position) => this.#exact.set(name, position));
  }

  find(name: string): number | undefined {
    const exact = this.#exact.get(name) ?? this.#exact.get(normalizeName(name));
    if (exact !== undefined) return exact;
    if (!this.#caseInsensitive) {
      this.#caseInsensitive = new Map();
      for (const [known, position] of this.#exact) {
        const key = toLookupKey(known);
        this.#caseInsensitive.set(key, this.#caseInsensitive.has(key) ? undefined : position);
      }
    }
    return this.#caseInsensitive.get(toLookupKey(normalizeName(name)));
  }

  /** Like {@link find}, but an unknown name is an error that suggests the nearest one. */
  require(name: string, location: string, remedies: readonly Remedy[] = []): number {
    const position = this.find(name);
    if (position !== undefined) return position;
    const nearest = findNearestName(name, this.names);
    const hint =
      nearest !== undefined ? `Did you mean ${quote(nearest)}?` : `Its columns are ${formatNameList(this.names)}.`;
    throw new InputError(`${location} has no column ${quote(name)}. ${hint}`, remedies);
  }
}

/** The position of a column, by {@link NameIndex.require}. */
export function findColumn(names: readonly string[], name: string, location: string): number {
  return new NameIndex(names).require(name, location);
}

/** Like {@link findColumn}, but suggests the option `transpose` if `name` labels a row of `table`. */
export function findTableColumn(
  table: { name: string; columns: string[]; transposedNames?: string[] },
  name: string,
): number {
  const position = new NameIndex(table.columns).find(name);
  if (position === undefined && new NameIndex(table.transposedNames ?? []).find(name) !== undefined) {
    const problem = `${table.name} has no column ${quote(name)}, but it has a row of that name.`;
    throw new InputError(problem, [{ option: "transpose", value: true }]);
  }
  return position ?? findColumn(table.columns, name, table.name);
}
