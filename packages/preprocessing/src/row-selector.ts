// Which rows are used, with their response, weight and fold.
import { InputError } from "@tightfit/core";
import { formatValue } from "@tightfit/core/internal";
import type { Table } from "@tightfit/tables";
import { formatRowLocation, quote, type TypedBlock } from "@tightfit/tables/internal";
import type { DataOptions } from "./options.js";
import type { Roles, RowValues } from "./roles.js";
import type { TypedTable } from "./typed-table.js";

/** The rows of a block that are used. Each list has an entry for each of them. */
export interface UsedRows {
  block: TypedBlock;
  rows: number[];
  response: number[];
  weights: number[];
  /** Empty unless a column gives the folds. */
  foldLabels: string[];
  /** The positions of the predictors that have a missing cell in these rows. */
  incomplete: Set<number>;
}

/** What a {@link RowSelector} has counted, as plain data. */
export interface RowCounts extends Pick<
  RowSelector,
  "usedRowCount" | "droppedRows" | "weightlessRows" | "imputedCells"
> {
  inputRowCount: number;
  missingCounts: Map<string, number>;
}

export function createNonFiniteError(table: Table, line: number, name: string, value: number): InputError {
  return new InputError(
    `${formatRowLocation(table, line)}: ${quote(name)} is ${value}, not a finite number. Correct or empty it.`,
  );
}

/** Selects the usable rows of consecutive blocks, and counts the excluded ones. */
export class RowSelector {
  usedRowCount = 0;
  droppedRows = 0;
  weightlessRows = 0;
  imputedCells = 0;
  #inputRowCount = 0;
  /** Missing cells, by the name of their column. */
  readonly #missingCounts = new Map<string, number>();
  #firstDropped: { line: number; name: string } | undefined;
  #canImpute = true;
  /** The fold label of each cluster, if columns give both. */
  readonly #clusterFolds = new Map<string, string>();

  /** The first invalid number in each column or list, by name. */
  readonly #invalidValues = new Map<string, InputError>();
  readonly #positions: Map<number, number>;
  readonly table: Table;
  readonly roles: Roles;

  constructor(
    readonly typed: TypedTable,
    readonly missing: DataOptions["missing"] = "error",
  ) {
    ({ table: this.table, roles: this.roles } = typed);
    const { predictors } = typed.roles;
    this.#positions = new Map(
      typed.columns.slice(predictors.length).map((column, index) => [column, predictors.length + index]),
    );
  }

  select(block: TypedBlock): UsedRows {
    const { response, weights, fold, cluster } = this.roles;
    const used: UsedRows = { block, rows: [], response: [], weights: [], foldLabels: [], incomplete: new Set() };
    for (let row = 0; row < block.rowCount; row++, this.#inputRowCount++) {
      const weight = weights ? this.#readNumber(weights, block, row) : 1;
      if (weight < 0) {
        const where = formatRowLocation(this.table, block.lines[row]);
        throw new InputError(
          `${where}: the weight ${quote(weights?.name ?? "")} is ${weight}, and cannot be negative.`,
        );
      }
      if (weight === 0) {
        this.weightlessRows++;
        continue;
      }
      const value = response ? this.#readNumber(response, block, row) : 0;
      const label = fold === undefined ? "" : this.#getLabel(block, row, fold);
      const clusterLabel = cluster === undefined ? "" : this.#getLabel(block, row, cluster);
      const missingPositions = this.#findMissingPositions(block, row);

      let missingName: string | undefined;
      if (Number.isNaN(value)) missingName = response?.name;
      else if (Number.isNaN(weight)) missingName = weights?.name;
      else if (label === null) missingName = this.table.columns[fold ?? 0];
      else if (clusterLabel === null) missingName = this.table.columns[cluster ?? 0];
      else if (label && clusterLabel) this.#checkClusterFold(clusterLabel, label, block.lines[row]);
      if (missingName !== undefined) {
        this.#countMissing(missingName);
        this.#canImpute = false;
      } else if (missingPositions && this.missing !== "mean") {
        missingName = this.table.columns[this.roles.predictors[missingPositions[0]]];
      }
      if (missingName !== undefined) {
        this.#firstDropped ??= { line: block.lines[row], name: missingName };
        this.droppedRows++;
        // Under "error" the table is rejected anyway. The row is kept so that its other columns are checked on all rows.
        if (this.missing !== "error") continue;
      } else {
        this.usedRowCount++;
      }

      if (missingPositions) for (const column of missingPositions) used.incomplete.add(column);
      this.imputedCells += missingPositions?.length ?? 0;
      used.rows.push(row);
      used.response.push(value);
      if (weights) used.weights.push(weight);
      if (fold !== undefined) used.foldLabels.push(label ?? "");
    }
    return used;
  }

  getCounts(): RowCounts {
    const { usedRowCount, droppedRows, weightlessRows, imputedCells } = this;
    return {
      usedRowCount,
      droppedRows,
      weightlessRows,
      imputedCells,
      inputRowCount: this.#inputRowCount,
      missingCounts: this.#missingCounts,
    };
  }

  /** Adds the counts of later rows, which another selector has accepted. */
  addCounts(counts: RowCounts): void {
    this.usedRowCount += counts.usedRowCount;
    this.droppedRows += counts.droppedRows;
    this.weightlessRows += counts.weightlessRows;
    this.imputedCells += counts.imputedCells;
    this.#inputRowCount += counts.inputRowCount;
    for (const [name, count] of counts.missingCounts) this.#countMissing(name, count);
  }

  /** Returns the errors for invalid cells in the rows seen so far. */
  getCellErrors(): InputError[] {
    const { predictors } = this.roles;
    const errors = this.typed.scan.problems.map(({ column, problem, remedies }) => {
      const isApplicable = (option: string): boolean =>
        predictors.includes(column) || !["ignore", "categorical"].includes(option);
      return new InputError(
        problem,
        remedies.filter(({ option }) => isApplicable(option)),
      );
    });
    return [...errors, ...this.#invalidValues.values()];
  }

  /** Returns the errors for missing cells in the rows seen so far. Invalid cells count as missing. */
  getMissingErrors(isFinished: boolean): InputError[] {
    const { table, roles } = this;
    if (isFinished) {
      if (this.#inputRowCount === 0) throw new InputError(`${table.name} has no rows of data.`);
      for (const role of [roles.response, roles.weights]) this.#checkLength(role);
      const errors = [...this.#missingCounts].flatMap(([name, count]) => {
        if (count < this.#inputRowCount - this.weightlessRows) return [];
        const isPredictor = roles.predictors.includes(table.columns.indexOf(name));
        const remedies = isPredictor ? [{ option: "ignore", value: name }] : [];
        return new InputError(`In ${table.name}, every value of ${this.#describeColumn(name)} is missing.`, remedies);
      });
      if (errors.length > 0) return errors;
    }
    if (this.missing === "error" && this.#firstDropped) {
      const { line, name } = this.#firstDropped;
      const count = `${isFinished ? "" : "at least "}${this.droppedRows} ${this.droppedRows === 1 ? "row" : "rows"}`;
      const policies = !this.#canImpute
        ? ["drop"]
        : isFinished && this.usedRowCount === 0
          ? ["mean"]
          : ["drop", "mean", "indicator"];
      const remedies = policies.map((value) => ({ option: "missing", value }));
      return [
        new InputError(
          `${formatRowLocation(table, line)}: ${this.#describeColumn(name)} is missing (${count} in all).`,
          remedies,
        ),
      ];
    }
    if (!isFinished || this.usedRowCount > 0) return [];
    if (this.droppedRows === 0) return [new InputError(`In ${table.name}, every weight is 0, so no row is left.`)];
    const [[name, count]] = [...this.#missingCounts].sort((a, b) => b[1] - a[1]);
    const problem = `Every row of ${table.name} has a missing value; ${quote(name)} has the most, ${count}.`;
    return [
      new InputError(problem, [
        { option: "ignore", value: name },
        { option: "missing", value: "mean" },
      ]),
    ];
  }

  /** Throws if a fold column separates the rows of a cluster. */
  #checkClusterFold(clusterLabel: string, foldLabel: string, line: number): void {
    const firstFold = this.#clusterFolds.get(clusterLabel) ?? foldLabel;
    this.#clusterFolds.set(clusterLabel, firstFold);
    if (firstFold === foldLabel) return;
    throw new InputError(
      `${formatRowLocation(this.table, line)}: the cluster ${quote(clusterLabel)} is in the folds ${quote(firstFold)} ` +
        `and ${quote(foldLabel)}. Keep each cluster in one fold, or remove the option foldColumn.`,
    );
  }

  #getLabel(block: TypedBlock, row: number, column: number): string | null {
    const position = this.#positions.get(column)!;
    const code = block.values[row * block.columnCount + position];
    return Number.isNaN(code) ? null : (this.typed.dictionaries[position][code] ?? String(code));
  }

  #describeColumn(name: string): string {
    return `${name === this.table.columns[this.roles.cluster ?? -1] ? "the cluster column " : ""}${quote(name)}`;
  }

  #checkLength(role: RowValues | undefined): void {
    if (role && "values" in role && role.values.length !== this.#inputRowCount) {
      const rows = `${this.table.name} has ${this.#inputRowCount} rows`;
      throw new InputError(`There are ${role.values.length} values for the ${role.name}, but ${rows}.`);
    }
  }

  /** A finite number, or NaN if it is missing. */
  #readNumber(role: RowValues, block: TypedBlock, row: number): number {
    const value: unknown =
      "column" in role
        ? block.values[row * block.columnCount + this.#positions.get(role.column)!]
        : role.values[this.#inputRowCount];
    if (value === null || value === undefined) return NaN;
    const line = block.lines[row];
    if (typeof value !== "number") {
      throw new InputError(
        `${formatRowLocation(this.table, line)}: ${quote(role.name)} is ${formatValue(value)}, not a plain number.`,
      );
    }
    if (Math.abs(value) === Infinity) throw createNonFiniteError(this.table, line, role.name, value);
    return value;
  }

  /** Returns the positions of the predictors that are missing in `row`, or undefined. */
  #findMissingPositions(block: TypedBlock, row: number): number[] | undefined {
    const { values } = block;
    const { predictors } = this.roles;
    const start = row * block.columnCount;
    let missingPositions: number[] | undefined;
    for (let i = 0; i < predictors.length; i++) {
      const value = values[start + i];
      if (Number.isFinite(value)) continue;
      const name = this.table.columns[predictors[i]];
      if (!Number.isNaN(value) && !this.#invalidValues.has(name)) {
        const { problem } = createNonFiniteError(this.table, block.lines[row], name, value);
        this.#invalidValues.set(name, new InputError(problem, [{ option: "ignore", value: name }]));
      }
      this.#countMissing(name);
      (missingPositions ??= []).push(i);
    }
    return missingPositions;
  }

  #countMissing(name: string, count = 1): void {
    this.#missingCounts.set(name, (this.#missingCounts.get(name) ?? 0) + count);
  }
}

export function countRows(batch: readonly UsedRows[]): number {
  return batch.reduce((count, { rows }) => count + rows.length, 0);
}

/** Concatenates the responses or weights of a batch. */
export function concatenateValues(batch: readonly UsedRows[], list: "response" | "weights"): Float64Array {
  const values = new Float64Array(batch.reduce((count, used) => count + used[list].length, 0));
  let start = 0;
  for (const used of batch) {
    values.set(used[list], start);
    start += used[list].length;
  }
  return values;
}
