import type { Remedy } from "@tightfit/core";
import type { FitOptions } from "../../options/fit.js";

/** The options that say which model was fitted. */
export type ModelDescription = Pick<FitOptions, "response" | "formula" | "expand" | "independentRows" | "seed">;

export function quoteName(name: string): string {
  return /^[\p{L}_][\p{L}\p{N}_.]*$/u.test(name) ? name : `\`${name}\``;
}

/** Builds the formulas that extend a model. */
export class FormulaRemedies {
  /** Undefined if the response is not a column of the table, so that no formula can name it. */
  readonly #sides: [string, string] | undefined;
  readonly #isResponseTransformed: boolean;
  readonly #expand: Remedy[];

  constructor({ formula, response, expand }: ModelDescription, responseName: string) {
    const sides = formula?.match(/^((?:`[^`]*`|[^`~])*)~(.*)$/s);
    if (sides) this.#sides = [sides[1].trim(), sides[2].trim()];
    else if (typeof response === "string") this.#sides = [quoteName(responseName), "."];
    this.#isResponseTransformed = /^\w+\s*\(/.test(this.#sides?.[0] ?? "");
    this.#expand = expand ? [] : [{ option: "expand", value: true }];
  }

  /** Returns the formula with those of `terms` that it lacks, and automatic expansion as the alternative. */
  addTerms(terms: readonly string[]): Remedy[] {
    const newTerms = terms.filter((term) => !this.#sides?.[1].includes(term));
    if (!this.#sides || newTerms.length === 0) return this.#expand;
    const [left, right] = this.#sides;
    return [{ option: "formula", value: `${left} ~ ${[right, ...newTerms].join(" + ")}` }, ...this.#expand];
  }

  /** Returns the formula whose response is transformed by `functionName`, unless the response already is. */
  transformResponse(functionName: string | undefined): Remedy[] {
    if (!functionName || !this.#sides || this.#isResponseTransformed) return [];
    const [left, right] = this.#sides;
    return [{ option: "formula", value: `${functionName}(${left}) ~ ${right}` }];
  }
}
