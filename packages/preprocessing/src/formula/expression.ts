// Arithmetic on numeric columns, such as log(area) or I(price / area). It is interpreted from the syntax tree.
import type { InputError } from "@tightfit/core";
import { findNearestName } from "@tightfit/core/internal";
import { quote } from "@tightfit/tables/internal";
import { createFormulaError, formatName, type CallNode, type SyntaxNode } from "./syntax.js";

interface NumericFunction {
  apply: (value: number) => number;
  /** The values for which the result is finite, for error messages. */
  domain?: string;
}

const POSITIVE = "positive values";

export const NUMERIC_FUNCTIONS: ReadonlyMap<string, NumericFunction> = new Map<string, NumericFunction>([
  ["log", { apply: Math.log, domain: POSITIVE }],
  ["log2", { apply: Math.log2, domain: POSITIVE }],
  ["log10", { apply: Math.log10, domain: POSITIVE }],
  ["log1p", { apply: Math.log1p, domain: "values above -1" }],
  ["sqrt", { apply: Math.sqrt, domain: "values of at least 0" }],
  ["exp", { apply: Math.exp }],
  ["abs", { apply: Math.abs }],
  ["sin", { apply: Math.sin }],
  ["cos", { apply: Math.cos }],
  ["I", { apply: (value) => value }],
]);

const OPERATORS: Record<string, (left: number, right: number) => number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
  "^": (left, right) => left ** right,
  "<": (left, right) => +(left < right),
  "<=": (left, right) => +(left <= right),
  ">": (left, right) => +(left > right),
  ">=": (left, right) => +(left >= right),
  "==": (left, right) => +(left === right),
  "!=": (left, right) => +(left !== right),
};

/** The functions that produce a whole term, and so cannot be part of an expression. */
const TERM_FUNCTIONS = ["poly", "spline", "ns", "factor", "as.factor", "C", "date", "month", "weekday", "hour"];

const SPLINE_ADVICE = "Write spline(a) or spline(a, df), a natural cubic spline.";
const SCALE_ADVICE = "Write the column itself: columns are centered and scaled for the penalty.";
const FUNCTION_ADVICE = new Map([
  ...["bs", "s", "cr", "rcs"].map((name) => [name, SPLINE_ADVICE] as const),
  ...["scale", "center", "standardize"].map((name) => [name, SCALE_ADVICE] as const),
  ["ln", "Write log(a), the natural logarithm."],
  ["offset", "Subtract the offset from the response column instead."],
  ["interaction", "Write a:b."],
  ["Q", "Write the column name in backticks: `floor count`."],
  ["as.numeric", "Write the column itself, and list it in the option numeric."],
  ["as.Date", "Write date(a)."],
  ["cut", "Write spline(a), or an indicator such as I(a > 10)."],
  ["cbind", "Fit one response at a time."],
]);

/**
 * Validates an expression, and returns its canonical text.
 *
 * @param resolveColumn Returns the table's spelling of a column name.
 */
export function formatExpression(
  node: SyntaxNode,
  source: string,
  resolveColumn: (name: string, position: number) => string,
): string {
  const format = (child: SyntaxNode): string => formatExpression(child, source, resolveColumn);
  switch (node.kind) {
    case "number":
      if (!Number.isFinite(node.value)) throw createFormulaError(source, node.position, "the number is too large.");
      return String(node.value);
    case "name":
      return formatName(resolveColumn(node.name, node.position));
    case "group":
      return `(${format(node.operand)})`;
    case "negation":
      return `-${format(node.operand)}`;
    case "power":
      return `${format(node.base)}^${format(node.exponent)}`;
    case "call":
      validateCall(node, source);
      return `${node.name}(${format(node.parameters[0].value)})`;
    case "chain":
      if (node.rest[0].operator === ":") {
        throw createFormulaError(source, node.position, 'inside a function, write a product with "*", not ":".');
      }
      return format(node.first) + node.rest.map(({ operator, operand }) => ` ${operator} ${format(operand)}`).join("");
  }
}

function validateCall({ name, parameters, position }: CallNode, source: string): void {
  let problem: string | undefined;
  if (TERM_FUNCTIONS.includes(name)) {
    problem = `${name}() is a whole term, and cannot be the argument of another function.`;
  } else if (!NUMERIC_FUNCTIONS.has(name)) {
    const names = [...NUMERIC_FUNCTIONS.keys(), ...TERM_FUNCTIONS];
    const nearest = findNearestName(name, names);
    const hint = nearest ? `Did you mean ${quote(nearest)}?` : `The functions are ${names.join(", ")}.`;
    problem = `${quote(name)} is not a known function. ${FUNCTION_ADVICE.get(name) ?? hint}`;
  } else if (parameters.length !== 1) {
    problem = `${name}() takes one argument.${name === "log" ? " For another base, write log2(a) or log10(a)." : ""}`;
  }
  if (problem) throw createFormulaError(source, position, problem);
}

export interface ExpressionContext {
  rowCount: number;
  /** NaN for a missing cell. The result is not modified. */
  getNumbers(column: string): Float64Array;
  /** Returns the error for a non-finite result in `row`. `reason` completes a sentence about the expression. */
  createError: (row: number, reason: string) => InputError;
}

/** Returns one value for each row: NaN if an input is missing, and otherwise finite. */
export function evaluateExpression(node: SyntaxNode, context: ExpressionContext): Float64Array {
  const evaluate = (child: SyntaxNode): Float64Array => evaluateExpression(child, context);
  const applyOperator = (operator: string, left: Float64Array, right: Float64Array): Float64Array => {
    const apply = OPERATORS[operator];
    const results = new Float64Array(left.length);
    for (let row = 0; row < results.length; row++) {
      const isMissing = Number.isNaN(left[row]) || Number.isNaN(right[row]);
      results[row] = isMissing ? NaN : apply(left[row], right[row]);
      if (isMissing || Number.isFinite(results[row])) continue;
      throw context.createError(row, `computes ${left[row]} ${operator} ${right[row]}, which is not a finite number.`);
    }
    return results;
  };
  switch (node.kind) {
    case "number":
      return new Float64Array(context.rowCount).fill(node.value);
    case "name":
      return context.getNumbers(node.name);
    case "group":
      return evaluate(node.operand);
    case "negation":
      return evaluate(node.operand).map((value) => -value);
    case "power":
      return applyOperator("^", evaluate(node.base), evaluate(node.exponent));
    case "chain":
      return node.rest.reduce(
        (left, { operator, operand }) => applyOperator(operator, left, evaluate(operand)),
        evaluate(node.first),
      );
    case "call":
      return applyFunction(node.name, evaluate(node.parameters[0].value), context.createError);
  }
}

/** Applies one of {@link NUMERIC_FUNCTIONS} to each value. NaN stays NaN, and any other non-finite result throws. */
export function applyFunction(
  name: string,
  values: ArrayLike<number>,
  createError: ExpressionContext["createError"],
): Float64Array {
  const { apply, domain } = NUMERIC_FUNCTIONS.get(name)!;
  const results = new Float64Array(values.length);
  for (let row = 0; row < results.length; row++) {
    results[row] = apply(values[row]);
    if (Number.isFinite(results[row]) || Number.isNaN(values[row])) continue;
    const advice = domain === POSITIVE && values[row] === 0 ? " log1p and sqrt accept 0." : "";
    throw createError(row, domain ? `is undefined: ${name} needs ${domain}.${advice}` : "is not a finite number.");
  }
  return results;
}
