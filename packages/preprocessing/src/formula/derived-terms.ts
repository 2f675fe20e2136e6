// Turns the predictor columns of a table into the terms of a formula. Without a formula, only dates need it.
import { InputError } from "@tightfit/core";
import { checkLimit, formatRowLocation, quote } from "@tightfit/tables/internal";
import type { TermSource } from "../encode-rows.js";
import { listFactorColumns, type Factor, type FactorInput } from "../factors.js";
import { mergeLevels } from "../merge-variables.js";
import type { DataOptions } from "../options.js";
import { estimateQuantiles } from "../quantiles.js";
import type { UsedRows } from "../row-selector.js";
import type { TypedTable } from "../typed-table.js";
import { countColumns, type Variable } from "../variables.js";
import { applyFunction } from "./expression.js";
import { requestColumn } from "./factor-request.js";
import { TermEvaluator } from "./factor-values.js";
import { learnFactor, needsSample, type FactorPlan } from "./learn-factor.js";
import type { ResolvedFormula, TermRequest } from "./resolve.js";
import { formatName } from "./syntax.js";
import { MAX_FORMULA_COLUMNS } from "./term-algebra.js";
import { createBatchSource, indexPredictors, sampleRows, type TrainingSource } from "./training-source.js";

/** A term without `factors` is a column that is encoded as it would be without a formula. */
interface TermPlan {
  name: string;
  factors?: (FactorPlan & { encodesAllLevels?: boolean })[];
}

/** One pass over all the used rows of a table. */
export interface RowPass {
  typed: TypedTable;
  batch: Iterable<UsedRows> | AsyncIterable<UsedRows>;
}

const getFactorKey = ({ name, kind }: Pick<FactorPlan | Factor, "name" | "kind">): string =>
  kind === "missing" ? `missing ${name}` : `value ${name}`;

export class DerivedTerms implements TermSource {
  readonly #positions: Map<string, number>;
  readonly #terms: TermPlan[];
  readonly #imputes: boolean;
  /** The factors that were learned before the rows are encoded. Their knots, centers and imputed means are fixed. */
  readonly #learned = new Map<string, Factor>();

  constructor(
    readonly typed: TypedTable,
    readonly formula: ResolvedFormula | undefined,
    readonly missing: DataOptions["missing"],
  ) {
    this.#positions = indexPredictors(typed);
    this.#imputes = missing === "mean" || missing === "indicator";
    const requests =
      formula?.terms ?? [...this.#positions.keys()].map((name) => ({ name, factors: [requestColumn(name)] }));
    const derivedColumns = new Set(
      requests
        .filter((term) => !this.#isPlain(term))
        .flatMap(({ factors }) => factors.flatMap(({ columns }) => columns)),
    );
    // A column must have one imputed value in all of its terms. Plain terms would impute each fold's own mean.
    this.#terms = requests.map((term) =>
      this.#isPlain(term) && !(this.#imputes && derivedColumns.has(term.name))
        ? { name: term.name }
        : { name: term.name, factors: term.factors.map((factor) => this.#planFactor(factor)) },
    );
    for (const column of missing === "indicator" ? derivedColumns : []) {
      if (this.#isCategory(column)) continue;
      const name = `missing(${column})`;
      this.#terms.push({ name, factors: [{ kind: "missing", name, inputs: [this.#getInput(column)] }] });
    }
  }

  findPosition(column: string): number {
    return this.#positions.get(column)!;
  }

  createEvaluator(batch: readonly UsedRows[], typed: TypedTable): TermEvaluator {
    return new TermEvaluator(createBatchSource(typed, batch));
  }

  /** Adopts the knots, centers and means of another part of the table. */
  adopt(variables: readonly Variable[]): void {
    for (const factor of variables.flatMap(({ factors = [] }) => factors)) {
      const { encodesAllLevels: _encodesAllLevels, ...shared } = factor;
      this.#learned.set(getFactorKey(factor), shared);
    }
  }

  /**
   * Learns the factors that depend on all the rows, if there are any.
   *
   * @param openRows Returns all the used rows, with at least the given predictors.
   */
  async learn(openRows: (columns: string[]) => Promise<RowPass>): Promise<void> {
    const plans = this.#terms
      .flatMap(({ factors = [] }) => factors)
      .filter((plan) => plan.kind !== "missing" && (this.#imputes || needsSample(plan)))
      .filter((plan) => !this.#learned.has(getFactorKey(plan)));
    if (plans.length === 0) return;
    const columns = [...new Set(plans.flatMap(({ inputs }) => inputs.map(({ name }) => name)))];
    const { typed, batch } = await openRows(columns);
    const sample = await sampleRows(typed, batch, columns);
    for (const plan of plans) {
      if (!this.#learned.has(getFactorKey(plan))) this.#learned.set(getFactorKey(plan), learnFactor(plan, sample));
    }
  }

  /** Returns the variable of each term. `predictors` has the variable of each predictor column in `batch`. */
  describe(batch: readonly UsedRows[], predictors: readonly Variable[]): Variable[] {
    const source = createBatchSource(this.typed, batch);
    const described = new Map<string, Factor>();
    const describeFactor = (plan: NonNullable<TermPlan["factors"]>[number]): Factor => {
      const key = getFactorKey(plan);
      const factor = described.get(key) ?? this.#describeFactor(plan, source);
      described.set(key, factor);
      return plan.encodesAllLevels && !("expression" in factor) ? { ...factor, encodesAllLevels: true } : factor;
    };
    const quantilesByColumn = new Map<string, number[]>();
    const variables = this.#terms.map(({ name, factors: plans }): Variable => {
      if (!plans) return predictors[this.findPosition(name)];
      const inputs = plans.flatMap((plan) => plan.inputs);
      const isImputed =
        plans[0].kind !== "missing" &&
        inputs.some((input) => predictors[this.findPosition(input.name)].fill !== undefined);
      const inputQuantiles = inputs.flatMap(({ name: column, type }) => {
        if (type === "category") return [];
        const quantiles = quantilesByColumn.get(column) ?? estimateQuantiles(source.getValues(column));
        quantilesByColumn.set(column, quantiles);
        return quantiles.length > 0 ? { name: column, quantiles } : [];
      });
      return { name, factors: plans.map(describeFactor), inputQuantiles, ...(isImputed && { isImputed }) };
    });
    if (this.formula) checkLimit("The formula", countColumns(variables), "encoded columns", MAX_FORMULA_COLUMNS);
    return variables;
  }

  /** Applies the formula's transform to the responses of `used`, in place. */
  transformResponse({ block, rows, response }: UsedRows): void {
    const transform = this.formula?.responseTransform;
    if (!transform) return;
    const { table, roles } = this.typed;
    const name = roles.response?.name ?? "";
    const transformed = applyFunction(transform, response, (row, reason) => {
      const location = formatRowLocation(table, block.lines[rows[row]]);
      return new InputError(`${location}: ${quote(name)} is ${response[row]}, so ${transform}(${name}) ${reason}`);
    });
    for (let row = 0; row < response.length; row++) response[row] = transformed[row];
  }

  #describeFactor(plan: FactorPlan, source: TrainingSource): Factor {
    const learned = plan.kind === "missing" ? undefined : this.#learned.get(getFactorKey(plan));
    const observed = learnFactor(plan, source, learned);
    if (!this.#imputes || learned?.kind !== observed.kind) return observed;
    const factor = mergeLevels([observed, learned]);
    const means = new Map(listFactorColumns(learned, true).map(({ name, index }) => [name, learned.means[index]]));
    return { ...factor, means: listFactorColumns(factor, true).map(({ name }) => means.get(name) ?? 0) };
  }

  #isCategory(column: string): boolean {
    return ["category", "boolean"].includes(this.#getInput(column).type);
  }

  #isPlain({ factors: [factor, ...others] }: TermRequest): boolean {
    if (others.length > 0 || factor.kind !== "column" || factor.declaredType === "date") return false;
    return this.#isCategory(factor.name) ? !factor.encodesAllLevels : this.#getInput(factor.name).type === "number";
  }

  #getInput(name: string): FactorInput {
    const type = this.typed.scan.types[this.findPosition(name)];
    return {
      name,
      type: type.kind,
      ...(type.kind === "number" && type.unit && { unit: type.unit }),
      ...(type.kind === "date" && type.order && { order: type.order }),
    };
  }

  #planFactor(request: TermRequest["factors"][number]): FactorPlan {
    const inputs = request.columns.map((column) => this.#getInput(column));
    const [{ name, type }] = inputs;
    const prefix = `In ${this.typed.table.name},`;
    if ("expression" in request) {
      const category = inputs.find((input) => input.type === "category");
      if (!category) return { ...request, inputs };
      throw new InputError(`${prefix} ${quote(category.name)} is a category, but ${request.name} needs numbers.`);
    }
    if (request.kind === "calendar" || request.declaredType === "date") {
      if (type === "date" || (type === "time" && (request.kind === "column" || request.part === "hour"))) {
        return { ...request, inputs };
      }
      const term = request.kind === "calendar" ? request.name : `date(${formatName(name)})`;
      throw new InputError(
        `${prefix} ${quote(name)} does not hold dates, which ${term} needs. Write them as YYYY-MM-DD.`,
      );
    }
    if (type === "number") return { ...request, kind: "number", expression: formatName(name), inputs };
    if (!this.#isCategory(name)) return { ...request, inputs };
    const declared = this.typed.scan.types[this.findPosition(name)];
    return {
      ...request,
      inputs: [{ name, type: "category" }],
      levelOrder: declared.kind === "category" && declared.ordered ? declared.levels : undefined,
      hasMissingLevel: this.missing === "indicator",
    };
  }
}
