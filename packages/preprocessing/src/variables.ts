// How the columns of a table become columns of numbers.
import { InputError } from "@tightfit/core";
import { checkDistinct } from "@tightfit/tables/internal";
import { countTermColumns, getEncodedLevels, listTermColumns, MISSING_LEVEL, type Factor } from "./factors.js";

/** A term of the model: a numeric column, a category, or a product of factors that are derived from columns. */
export interface Variable {
  name: string;
  /** In sort order. Absent for a column of numbers. */
  levels?: string[];
  /** Present if the order of `levels` is meaningful: declared, numeric or boolean. */
  isOrdered?: true;
  /** The declared order, from the `levels` option or the file. It can include levels that no row has. */
  levelOrder?: string[];
  /** The unit or currency that the cells of a numeric column share. */
  unit?: string;
  /** Present if some cells are missing: their placeholder value until the mean is known. */
  fill?: number;
  /** Whether the indicator of a numeric column's missing cells is an encoded column too. */
  hasIndicator?: true;
  /** The level of a category's missing cells, if they have one. */
  missingLevel?: string;
  /** Present for a derived term, which has none of the optional fields above. */
  factors?: Factor[];
  /** Whether the means of `factors` were imputed in some rows. */
  isImputed?: true;
  /** The approximate distribution of each numeric or date column that `factors` read. */
  inputQuantiles?: { name: string; quantiles: number[] }[];
}

/** A column of numbers made from a variable: its values, the indicator of a level, or that of its missing cells. */
export interface Feature {
  variable: number;
  /** For a category, the level. For a derived term, the name of the column. */
  label?: string;
  /** The index of `label` among all of the variable's levels or columns. */
  index?: number;
  indicatesMissing?: true;
}

/** An encoded column that has missing cells, and the feature that indicates them. */
export interface MissingIndicator {
  column: number;
  indicatorFeature: number;
  fill: number;
}

/** Returns the value of a level that is a decimal number, and otherwise NaN. */
export function parseNumericLevel(level: string): number {
  return /^[-+]?(\d+[.,]?\d*|\.\d+)(e[-+]?\d+)?$/i.test(level) ? Number(level.replace(",", ".")) : NaN;
}

/** Sorts levels by `levelOrder` if given, by value if all are numbers, and otherwise by code unit. `missingLevel` is last. */
export function orderLevels(
  levels: string[],
  levelOrder?: string[],
  missingLevel?: string,
): Pick<Variable, "levels" | "isOrdered" | "levelOrder" | "missingLevel"> {
  if (missingLevel !== undefined) {
    const { levels: observed = [] } = orderLevels(
      levels.filter((level) => level !== missingLevel),
      levelOrder,
    );
    return { levels: [...observed, missingLevel], ...(levelOrder && { levelOrder }), missingLevel };
  }
  const sorted = levels.toSorted();
  if (levelOrder) {
    const ranks = new Map(levelOrder.map((level, rank) => [level, rank]));
    return { levels: sorted.sort((a, b) => (ranks.get(a) ?? -1) - (ranks.get(b) ?? -1)), isOrdered: true, levelOrder };
  }
  if (sorted.every((level) => !Number.isNaN(parseNumericLevel(level)))) {
    return { levels: sorted.sort((a, b) => parseNumericLevel(a) - parseNumericLevel(b)), isOrdered: true };
  }
  return { levels: sorted, ...(sorted.every((level) => level === "false" || level === "true") && { isOrdered: true }) };
}

/** Returns the number of columns, with every level, without listing them. */
export function countColumns(variables: readonly Variable[]): number {
  return variables.reduce(
    (count, { factors, levels }) => count + (factors ? countTermColumns(factors) : (levels?.length ?? 1)),
    0,
  );
}

/**
 * The encoded columns, and then a marker for each variable with missing cells.
 *
 * @param includesAllLevels For a part of a table, where more levels can occur later.
 */
export function createFeatures(variables: readonly Variable[], includesAllLevels = false): Feature[] {
  const features: Feature[] = [];
  variables.forEach(({ levels, factors, hasIndicator }, variable) => {
    if (factors) {
      for (const { name, index } of listTermColumns(factors, includesAllLevels))
        features.push({ variable, label: name, index });
    } else if (levels) {
      const indices = [...levels.keys()];
      for (const index of includesAllLevels ? indices : getEncodedLevels(indices))
        features.push({ variable, label: levels[index], index });
    } else {
      features.push({ variable });
      if (hasIndicator) features.push({ variable, indicatesMissing: true });
    }
  });
  variables.forEach(({ fill, hasIndicator }, variable) => {
    if (fill !== undefined && !hasIndicator) features.push({ variable, indicatesMissing: true });
  });
  return features;
}

/** The encoded columns of a list of variables. */
export class FeatureEncoding {
  readonly features: Feature[];
  readonly columns: string[] = [];
  readonly missingIndicators: MissingIndicator[] = [];
  /** Variable v has the encoded columns from starts[v] to just before starts[v + 1]. */
  readonly starts: Int32Array;

  constructor(
    readonly variables: Variable[],
    tableName: string,
    /** Whether all-zero columns between the variables were removed. */
    readonly omitsEmptyColumns = false,
  ) {
    this.features = createFeatures(variables);
    this.starts = new Int32Array(variables.length + 1);
    for (const { variable, indicatesMissing } of this.features) {
      if (!indicatesMissing || variables[variable].hasIndicator) this.starts[variable + 1]++;
    }
    for (let variable = 0; variable < variables.length; variable++) this.starts[variable + 1] += this.starts[variable];
    this.features.forEach(({ variable, label, indicatesMissing }, position) => {
      const { name, fill = 0, factors, hasIndicator } = variables[variable];
      if (indicatesMissing) {
        const imputedColumns = hasIndicator ? [position - 1] : this.getVariableColumns(variable);
        for (const column of imputedColumns) this.missingIndicators.push({ column, indicatorFeature: position, fill });
        if (!hasIndicator) return;
      }
      const level = indicatesMissing ? MISSING_LEVEL : label;
      this.columns.push(level === undefined ? name : factors ? level : `${name}=${level}`);
    });
    if (this.columns.length === 0)
      throw new InputError(`No term of ${tableName} varies, so there is no column to fit.`);
    if (variables.some(({ levels, factors, hasIndicator }) => levels ?? factors ?? hasIndicator))
      checkDistinct(this.columns, `Once its terms are encoded, ${tableName}`);
  }

  getVariableColumns(variable: number): number[] {
    const start = this.starts[variable];
    return Array.from({ length: this.starts[variable + 1] - start }, (_, offset) => start + offset);
  }
}
