import { InputError } from "@tightfit/core";
import { validateInteger } from "@tightfit/core/internal";
import type { FeatureEncoding } from "@tightfit/preprocessing/internal";
import { NameIndex } from "@tightfit/tables";
import { formatNameList, quote } from "@tightfit/tables/internal";

const RANGE_PATTERN = /^(.+?)\.\.(.+)$/s;

/** Finds encoded columns by their own names, by the name of the category that they encode, or by a range `first..last`. */
export class ColumnFinder {
  /** The names of the columns that the returned indices refer to. */
  readonly names: readonly string[];
  readonly #subsetIndices: Map<number, number> | undefined;
  #nameIndex: NameIndex | undefined;

  /**
   * @param subset The `columns` of a term. Indices then refer to this list, and any other column is an error.
   * @param skippedColumns Columns that only their own names select, and not the name of their variable or a range.
   */
  constructor(
    readonly encoding: FeatureEncoding,
    private readonly tableName: string,
    subset?: readonly number[],
    private readonly skippedColumns?: ReadonlySet<number>,
  ) {
    this.names = subset?.map((column) => encoding.columns[column]) ?? encoding.columns;
    this.#subsetIndices = subset && new Map(subset.map((column, index) => [column, index]));
  }

  restrictTo(subset: readonly number[] | undefined): ColumnFinder {
    return subset ? new ColumnFinder(this.encoding, this.tableName, subset, this.skippedColumns) : this;
  }

  /** Returns the columns that indicate a missing cell, such as `age=missing`. */
  findMissingIndicators(): Set<number> {
    const { variables, columns } = this.encoding;
    return new Set(
      variables.flatMap(({ name, hasIndicator, missingLevel }, index) => {
        if (!hasIndicator && missingLevel === undefined) return [];
        const variableColumns = this.encoding.getVariableColumns(index);
        return hasIndicator
          ? variableColumns.slice(-1)
          : variableColumns.filter((j) => columns[j] === `${name}=${missingLevel}`);
      }),
    );
  }

  skip(columns: ReadonlySet<number>): ColumnFinder {
    return columns.size > 0 ? new ColumnFinder(this.encoding, this.tableName, undefined, columns) : this;
  }

  find(name: string): number[] {
    const columns = this.#findInTable(name);
    return columns
      .filter((column) => columns.length === 1 || !this.skippedColumns?.has(column))
      .map((column) => {
        const index = this.#subsetIndices ? this.#subsetIndices.get(column) : column;
        if (index !== undefined) return index;
        const columnName = quote(this.encoding.columns[column]);
        throw new InputError(`A term names ${columnName}, but its columns are only ${formatNameList(this.names)}.`);
      });
  }

  /** Resolves a name or an index, which `location` identifies in an error. */
  resolve(location: string, member: unknown): number[] {
    return typeof member === "string"
      ? this.find(member)
      : [validateInteger(location, member, 0, this.names.length - 1)];
  }

  /** Resolves a list of names and indices, in which no column may occur twice. */
  resolveDistinct(location: string, members: readonly unknown[]): number[] {
    const columns = new Set<number>();
    for (const column of members.flatMap((member, index) => this.resolve(`${location}[${index}]`, member))) {
      if (columns.has(column)) throw new InputError(`${location} has the column ${quote(this.names[column])} twice.`);
      columns.add(column);
    }
    return [...columns];
  }

  /** Returns one number for each column: its entry in `valuesByName`, or `defaultValue`. */
  expandValues(valuesByName: Record<string, number>, defaultValue: number): number[] {
    const values = this.names.map(() => defaultValue);
    for (const [name, value] of Object.entries(valuesByName)) {
      for (const column of this.find(name)) values[column] = value;
    }
    return values;
  }

  #findInTable(name: string): number[] {
    const { columns, variables } = this.encoding;
    this.#nameIndex ??= new NameIndex([...new Set([...variables.map((variable) => variable.name), ...columns])]);
    if (this.#nameIndex.find(name) === undefined) {
      // A formula's term is named in a standard spacing, which the user's spelling may not have.
      const term = variables.find((variable) => variable.factors && removeSpaces(variable.name) === removeSpaces(name));
      if (term) return this.#findInTable(term.name);
      const range = RANGE_PATTERN.exec(name);
      if (range) return this.#findRange(range[1].trim(), range[2].trim());
    }
    const index = this.#nameIndex.require(name, `The model for ${this.tableName}`);
    return index < variables.length
      ? this.encoding.getVariableColumns(index)
      : [columns.indexOf(this.#nameIndex.names[index])];
  }

  #findRange(firstName: string, lastName: string): number[] {
    const [first, last] = [this.#findInTable(firstName)[0], this.#findInTable(lastName).at(-1)!];
    if (first <= last) return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
    throw new InputError(`The range ${quote(`${firstName}..${lastName}`)} is empty: ${quote(lastName)} comes first.`);
  }
}

function removeSpaces(text: string): string {
  return text.replaceAll(" ", "");
}
