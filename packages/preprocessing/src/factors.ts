// A derived term is a product of factors. This file describes their columns; formula/ computes their values.

export type CalendarPart = "month" | "weekday" | "hour";

/** A column of the table that a factor reads. */
export interface FactorInput {
  name: string;
  type: "number" | "boolean" | "date" | "time" | "category";
  unit?: string;
  /** How the training file wrote dates such as 01/02/2024. */
  order?: "day-first" | "month-first";
}

/** The columns of a factor, as a function of its inputs. */
export type FactorBasis =
  /** One column, with the value of `expression`. */
  | { kind: "number"; expression: string }
  /** The value of `expression`, and then the powers 2 to `degree` of its difference from `center`. */
  | { kind: "poly"; expression: string; degree: number; center: number }
  /** For each knot after the first, the natural cubic spline that is 1 there and 0 at the other knots. */
  | { kind: "spline"; expression: string; knots: number[] }
  /** An indicator for each level. A missing cell has the level `missingLevel`, if that is set. */
  | { kind: "category"; levels: string[]; missingLevel?: string; levelOrder?: string[] }
  /** The decimal year, or the hours of a time of day, if `hasTrend`, and then an indicator for each level of each part. */
  | { kind: "date"; hasTrend: boolean; parts: { part: CalendarPart; levels: string[] }[] }
  /** The indicator of a missing input. `levels` is empty if no cell was missing. */
  | { kind: "missing"; levels: string[] };

export type Factor = FactorBasis & {
  name: string;
  inputs: FactorInput[];
  /** Whether every level is encoded. Otherwise the first of two levels is the baseline, and has no encoded column. */
  encodesAllLevels?: boolean;
  /** The weighted mean of each column in the training rows. These are imputed if an input is missing. */
  means: number[];
};

/** A column of a factor, or of a product of factors. */
export interface TermColumn {
  name: string;
  /** The index among all the columns, including those of baseline levels. */
  index: number;
}

/** The names of each calendar part's values, in order. */
export const CALENDAR_LEVELS: Record<CalendarPart, string[]> = {
  month: "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" "),
  weekday: "Mon Tue Wed Thu Fri Sat Sun".split(" "),
  hour: Array.from({ length: 24 }, (_, hour) => String(hour)),
};

export const MISSING_LEVEL = "missing";

/** Two levels need one indicator. More get one each, so that a penalty favors none of them. */
export function getEncodedLevels<Level>(levels: Level[]): Level[] {
  return levels.length === 2 ? levels.slice(1) : levels;
}

/** @param includesAllLevels Whether to include baseline levels, and calendar parts that do not vary. */
export function listFactorColumns(factor: Factor, includesAllLevels: boolean): TermColumn[] {
  const { name, inputs } = factor;
  let columnCount = 0;
  const createColumns = (names: string[]): TermColumn[] => names.map((text) => ({ name: text, index: columnCount++ }));
  const createIndicators = (prefix: string, levels: string[]): TermColumn[] => {
    const columns = createColumns(levels.map((level) => `${prefix}=${level}`));
    if (includesAllLevels) return columns;
    if (factor.kind === "date" && levels.length === 1) return [];
    return factor.encodesAllLevels ? columns : getEncodedLevels(columns);
  };
  switch (factor.kind) {
    case "number":
      return createColumns([name]);
    case "poly": {
      const { expression, center, degree } = factor;
      const shift = center === 0 ? "" : ` ${center > 0 ? "-" : "+"} ${Math.abs(center)}`;
      const base = shift || /[ ^]/.test(expression) ? `(${expression}${shift})` : expression;
      return createColumns(Array.from({ length: degree }, (_, k) => (k === 0 ? expression : `${base}^${k + 1}`)));
    }
    case "spline":
      return createColumns(factor.knots.slice(1).map((_, k) => `${name}[${k + 1}]`));
    case "category":
    case "missing":
      return createIndicators(inputs[0].name, factor.levels);
    case "date":
      return [
        ...createColumns(factor.hasTrend ? [`trend(${inputs[0].name})`] : []),
        ...factor.parts.flatMap(({ part, levels }) => createIndicators(`${part}(${inputs[0].name})`, levels)),
      ];
  }
}

/** Returns the columns of the product of `factors`. The last factor varies fastest. */
export function listTermColumns(factors: readonly Factor[], includesAllLevels: boolean): TermColumn[] {
  return factors.slice(1).reduce(
    (columns, factor) => {
      const factorColumns = listFactorColumns(factor, includesAllLevels);
      return columns.flatMap((left) =>
        factorColumns.map((right) => ({
          name: `${left.name}:${right.name}`,
          index: left.index * factor.means.length + right.index,
        })),
      );
    },
    listFactorColumns(factors[0], includesAllLevels),
  );
}

/** Returns the number of columns of the product of `factors`, including those of baseline levels. */
export function countTermColumns(factors: readonly Factor[]): number {
  return factors.reduce((count, { means }) => count * means.length, 1);
}

/** Partitions a factor's columns into ranges with one stored entry in each row: a number, or a set of indicators. */
export function listEntryRanges(factor: FactorBasis): { start: number; end: number }[] {
  let end = 0;
  return listEntryWidths(factor).map((width) => ({ start: end, end: (end += width) }));
}

function listEntryWidths(factor: FactorBasis): number[] {
  if (factor.kind === "date")
    return [...(factor.hasTrend ? [1] : []), ...factor.parts.map(({ levels }) => levels.length)];
  if ("levels" in factor) return factor.levels.length > 0 ? [factor.levels.length] : [];
  const length = factor.kind === "poly" ? factor.degree : factor.kind === "spline" ? factor.knots.length - 1 : 1;
  return Array.from({ length }, () => 1);
}
