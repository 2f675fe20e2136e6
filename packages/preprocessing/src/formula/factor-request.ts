// Reads one factor of a formula, such as `district`, `log(area)` or `spline(age, 5)`, from its syntax tree.
import type { CalendarPart } from "../factors.js";
import { formatExpression } from "./expression.js";
import { createFormulaError, formatName, type CallNode, type SyntaxNode } from "./syntax.js";

const MAX_DEGREE = 10;
const MAX_SPLINE_COLUMNS = 100;

/** A factor as the formula states it, before the types and values of its columns are known. */
export type FactorRequest = { name: string; columns: string[] } & (
  | { kind: "column"; declaredType?: "category" | "date" }
  | { kind: "calendar"; part: CalendarPart }
  | { kind: "number"; expression: string }
  | { kind: "poly"; expression: string; degree: number; isRaw: boolean }
  | SplineRequest
);

export interface SplineRequest {
  kind: "spline";
  expression: string;
  columnCount?: number;
  interiorKnots?: number[];
  boundaryKnots?: number[];
}

/** The parameters of each function that produces a whole term, after the first. */
const PARAMETER_NAMES = new Map<string, string[]>([
  ["poly", ["degree", "raw"]],
  ...["spline", "ns"].map((name): [string, string[]] => [name, ["df", "knots", "Boundary.knots"]]),
  ...["factor", "as.factor", "C", "date", "month", "weekday", "hour"].map((name): [string, string[]] => [name, []]),
]);

/** @param resolveColumn Returns the table's spelling of a column name. */
export function readFactor(
  node: SyntaxNode,
  source: string,
  resolveColumn: (name: string, position: number) => string,
): FactorRequest {
  if (node.kind === "name") return requestColumn(resolveColumn(node.name, node.position));
  const columns: string[] = [];
  const readExpression = (child: SyntaxNode): string => {
    const expression = formatExpression(child, source, (name, position) => {
      const column = resolveColumn(name, position);
      if (!columns.includes(column)) columns.push(column);
      return column;
    });
    if (columns.length === 0) throw createFormulaError(source, child.position, "the term uses no column.");
    return expression;
  };
  if (node.kind !== "call" || !PARAMETER_NAMES.has(node.name)) {
    const expression = readExpression(node);
    return { kind: "number", name: expression, columns, expression };
  }

  const call = new CallReader(node, source);
  const { value: argument } = node.parameters[0];
  const expression = readExpression(argument);
  if (node.name === "poly") {
    const degree = call.readInteger("degree", MAX_DEGREE);
    if (degree === undefined) throw call.createError(`poly needs a degree, as in poly(${expression}, 2).`);
    const isRaw = call.readBoolean("raw");
    return { kind: "poly", name: `poly(${expression}, ${degree})`, columns, expression, degree, isRaw };
  }
  if (node.name === "spline" || node.name === "ns") {
    const spline = readSpline(call, expression);
    const name = `spline(${expression}${spline.columnCount ? `, ${spline.columnCount}` : ""})`;
    return { ...spline, name, columns };
  }
  if (argument.kind !== "name") throw call.createError(`the argument of ${node.name}() must be a column name.`);
  if (node.name === "month" || node.name === "weekday" || node.name === "hour") {
    return { kind: "calendar", name: `${node.name}(${formatName(columns[0])})`, columns, part: node.name };
  }
  return { kind: "column", name: columns[0], columns, declaredType: node.name === "date" ? "date" : "category" };
}

export function requestColumn(name: string): FactorRequest {
  return { kind: "column", name, columns: [name] };
}

function readSpline(call: CallReader, expression: string): SplineRequest {
  const columnCount = call.readInteger("df", MAX_SPLINE_COLUMNS);
  const interiorKnots = call.readNumbers("knots");
  const boundaryKnots = call.readNumbers("Boundary.knots");
  if (columnCount && interiorKnots) throw call.createError("df and knots cannot both be set.");
  if (interiorKnots && interiorKnots.length >= MAX_SPLINE_COLUMNS) {
    throw call.createError(`a spline can have at most ${MAX_SPLINE_COLUMNS - 1} knots.`);
  }
  if (boundaryKnots) {
    const [lower, upper] = boundaryKnots;
    if (boundaryKnots.length !== 2 || lower >= upper || interiorKnots?.some((knot) => knot < lower || knot > upper)) {
      throw call.createError("Boundary.knots must be two increasing numbers that enclose the knots.");
    }
  }
  return { kind: "spline", expression, columnCount, interiorKnots, boundaryKnots };
}

/** Reads the constant arguments of a call, by position or by keyword. */
class CallReader {
  readonly #arguments = new Map<string, SyntaxNode>();

  constructor(
    readonly node: CallNode,
    readonly source: string,
  ) {
    const names = PARAMETER_NAMES.get(node.name) ?? [];
    const signature = `${node.name}(${["column", ...names].join(", ")})`;
    if (node.parameters.length === 0) throw this.createError(`an argument is missing: write ${signature}.`);
    node.parameters.slice(1).forEach(({ keyword, value }, index) => {
      const name = keyword ?? names[index];
      if (!names.includes(name) || this.#arguments.has(name)) {
        throw this.createError(`unexpected argument. The signature is ${signature}.`, value);
      }
      this.#arguments.set(name, value);
    });
  }

  createError(problem: string, { position }: SyntaxNode = this.node): Error {
    return createFormulaError(this.source, position, problem);
  }

  readInteger(name: string, maximum: number): number | undefined {
    const node = this.#arguments.get(name);
    if (!node) return undefined;
    const value = node.kind === "number" ? node.value : NaN;
    if (Number.isInteger(value) && value >= 1 && value <= maximum) return value;
    throw this.createError(`${name} must be an integer from 1 to ${maximum}.`, node);
  }

  readBoolean(name: string): boolean {
    const node = this.#arguments.get(name);
    if (!node) return false;
    if (node.kind === "name" && /^(t|true|f|false)$/i.test(node.name)) return /^t/i.test(node.name);
    throw this.createError(`${name} must be TRUE or FALSE.`, node);
  }

  /** Reads a number, or a list written as c(1, 2). */
  readNumbers(name: string): number[] | undefined {
    const readNumber = (node: SyntaxNode): number => {
      if (node.kind === "negation") return -readNumber(node.operand);
      if (node.kind === "number" && Number.isFinite(node.value)) return node.value;
      throw this.createError(`${name} must be a list of numbers, such as c(10, 20).`, node);
    };
    const node = this.#arguments.get(name);
    if (node?.kind === "call" && node.name === "c") return node.parameters.map(({ value }) => readNumber(value));
    return node && [readNumber(node)];
  }
}
