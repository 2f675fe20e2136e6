// A fitted model as a sum of functions, each of a few columns of the table, that can be evaluated on any values.
import { findSupport, sum } from "@tightfit/linalg/internal";
import type { ColumnSource, TermEvaluator } from "@tightfit/preprocessing/formula";
import { evaluateTerm, listTerms, type ExpansionTerm } from "@tightfit/preprocessing/internal";
import type { ColumnProfiles } from "./column-profiles.js";

/** Values for some columns of the table. A category's values are indices into its `levels`. */
export interface Grid {
  rowCount: number;
  columns: Map<string, { values: Float64Array; levels?: string[] }>;
}

export interface Component {
  /** The columns of the table that it depends on, each with an encoded column that reads it. */
  inputs: Map<string, number>;
  /** The encoded columns and expansion terms that it sums. */
  columns: number[];
  /** Whether it is a product of functions of one column each. An expression such as log(a − b) is not. */
  isSeparable: boolean;
  /** Returns its value in each row of `grid`, averaged over the columns that `grid` lacks. */
  evaluate(grid: Grid): Float64Array;
}

interface Context {
  profiles: ColumnProfiles;
  /** Only for a model with derived terms: no other loads their module. */
  createEvaluator(grid: Grid): TermEvaluator;
}

/** Returns a component for each variable and each expansion term that has a non-zero coefficient. */
export async function listComponents(profiles: ColumnProfiles, coefficients: Float64Array): Promise<Component[]> {
  const { encoding, expansion } = profiles.problem.dataset;
  const hasDerivedTerms = encoding.variables.some(({ factors }) => factors);
  const formula = hasDerivedTerms ? await import("@tightfit/preprocessing/formula") : undefined;
  const context: Context = { profiles, createEvaluator: (grid) => new formula!.TermEvaluator(createSource(grid)) };
  const encodedCount = encoding.columns.length;
  const support = Array.from(findSupport(coefficients));
  const columnsByVariable = Map.groupBy(
    support.filter((column) => column < encodedCount),
    // The indicator of a number's missing cells is a component of its own.
    (column) => (encoding.features[column].indicatesMissing ? -1 - column : encoding.features[column].variable),
  );
  const terms = expansion ? listTerms(expansion) : [];
  return [
    ...columnsByVariable.values().map((columns) => createVariableComponent(context, columns, (j) => coefficients[j])),
    ...support
      .filter((column) => column >= encodedCount)
      .map((column) => createTermComponent(context, terms[column - encodedCount], column, coefficients[column])),
  ];
}

/** @param columns Encoded columns of one variable. */
function createVariableComponent(
  context: Context,
  columns: number[],
  getCoefficient: (column: number) => number,
): Component {
  const { problem } = context.profiles;
  const { features, variables } = problem.dataset.encoding;
  const [first] = columns;
  const { name, levels, factors } = variables[features[first].variable];
  const createComponent = (inputs: string[], evaluate: Component["evaluate"], isSeparable = true): Component => ({
    inputs: new Map(inputs.map((input) => [input, first])),
    columns,
    isSeparable,
    evaluate,
  });
  if (!levels && (!factors || factors[0].kind === "missing")) {
    const input = problem.columns[first];
    return createComponent([input], (grid) => grid.columns.get(input)!.values.map((x) => getCoefficient(first) * x));
  }

  const coefficientsByIndex = new Map(columns.map((column) => [features[column].index!, getCoefficient(column)]));
  if (!factors) {
    return createComponent([name], (grid) =>
      Float64Array.from(findLevelIndices(grid, name, levels!), (index) => coefficientsByIndex.get(index) ?? 0),
    );
  }
  const evaluate = (grid: Grid): Float64Array => {
    const { starts, indices, values } = context.createEvaluator(grid).evaluate({ name, factors });
    const totals = new Float64Array(grid.rowCount);
    for (let row = 0, k = 0; row < grid.rowCount; row++) {
      for (; k < starts[row + 1]; k++) totals[row] += values[k] * (coefficientsByIndex.get(indices[k]) ?? 0);
    }
    return totals;
  };
  const inputs = factors.flatMap((factor) => factor.inputs.map((input) => input.name));
  return createComponent(inputs, evaluate, inputs.length === factors.length);
}

function createTermComponent(context: Context, term: ExpansionTerm, column: number, coefficient: number): Component {
  const { profiles } = context;
  const { rows: sampleSize } = profiles.sample.design;
  const factors = term.map((factor) => {
    const readColumn = (j: number): Float64Array => profiles.readColumn(j);
    // A curve is never averaged over its own column.
    const mean =
      term.length > 1 ? sum(evaluateTerm([factor], readColumn, new Float64Array(sampleSize))) / sampleSize : NaN;
    return { factor, mean, source: createVariableComponent(context, [factor.column], () => 1) };
  });
  return {
    inputs: new Map(factors.flatMap(({ source }) => [...source.inputs])),
    columns: [column],
    isSeparable: factors.every(({ source }) => source.inputs.size === 1),
    evaluate: (grid) =>
      factors.reduce((product, { factor, mean, source }) => {
        if (!source.inputs.keys().some((input) => grid.columns.has(input))) return product.map((x) => x * mean);
        const values = evaluateTerm([factor], () => source.evaluate(grid), new Float64Array(grid.rowCount));
        return values.map((value, row) => value * product[row]);
      }, new Float64Array(grid.rowCount).fill(coefficient)),
  };
}

/** Returns each row's index in `levels`, or −1 if `grid` lacks the column. */
function findLevelIndices(grid: Grid, name: string, levels: string[]): Int32Array {
  const column = grid.columns.get(name);
  if (!column) return new Int32Array(grid.rowCount).fill(-1);
  const indices = new Map(levels.map((level, index) => [level, index]));
  // A boolean column is a number in one factor and a category in another.
  const gridLevels = column.levels ?? ["false", "true"];
  return Int32Array.from(column.values, (value) => indices.get(gridLevels[value]) ?? -1);
}

/** An absent column is missing in every row, so each factor that reads it is replaced by its mean. */
function createSource(grid: Grid): ColumnSource {
  return {
    rowCount: grid.rowCount,
    getValues: (name) => grid.columns.get(name)?.values ?? new Float64Array(grid.rowCount).fill(NaN),
    getLevelIndices: (name, { levels }) => findLevelIndices(grid, name, levels),
    formatLocation: () => "The effect curve",
  };
}
