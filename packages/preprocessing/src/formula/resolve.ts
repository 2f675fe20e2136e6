// Resolves a formula against a table: the role of each column, and the factors of each term.
import { InputError } from "@tightfit/core";
import { NameIndex, type Table } from "@tightfit/tables";
import { findTableColumn, quote } from "@tightfit/tables/internal";
import { RESPONSE_TRANSFORM_NAMES, type ResponseTransformName } from "../response-transform.js";
import { assignRoles, getRoleColumn, type RoleOptions, type Roles } from "../roles.js";
import { formatExpression } from "./expression.js";
import { readFactor, requestColumn, type FactorRequest } from "./factor-request.js";
import { createFormulaError, formatName, formatPosition, parseFormula, type SyntaxNode } from "./syntax.js";
import { expandTerms, getTermKey } from "./term-algebra.js";

export interface TermRequest {
  name: string;
  /** `encodesAllLevels` is set if no other term spans the sum of the factor's indicators. */
  factors: (FactorRequest & { encodesAllLevels?: boolean })[];
}

export interface ResolvedFormula {
  roles: Roles;
  terms: TermRequest[];
  /** Undefined unless the formula adds or removes the intercept. */
  intercept?: boolean;
  responseTransform?: ResponseTransformName;
}

/** The response of `{ x, y }` is not a column, and has this name in a formula. */
const RESPONSE_VALUES_NAME = "y";

export function resolveFormula(table: Table, source: string, options: RoleOptions): ResolvedFormula {
  const syntax = parseFormula(source);
  const names = new NameIndex(table.columns);
  const resolveColumn = (name: string, position: number): string => {
    const location = `${formatPosition(source, position)}: ${table.name}`;
    const isTransposed = table.transposedNames?.includes(name) && names.find(name) === undefined;
    return table.columns[isTransposed ? findTableColumn(table, name) : names.require(name, location)];
  };
  const { response, responseTransform } = readResponse(syntax.response, source, options, (name, position) =>
    typeof options.response === "object" && names.find(name) === undefined ? name : resolveColumn(name, position),
  );
  const roles = assignRoles(table, { ...options, response });

  const factors: FactorRequest[] = [];
  const factorIndices = new Map<string, number>();
  const addFactor = (request: FactorRequest): number => {
    const key = `${request.kind} ${request.name}`;
    const index = factorIndices.get(key) ?? factors.push(request) - 1;
    if (request.kind === "column" && request.declaredType) factors[index] = request;
    factorIndices.set(key, index);
    return index;
  };
  const explicitFactors = new Set<number>();
  const { terms, intercept } = expandTerms(syntax.terms, source, {
    resolveDot: () => roles.predictors.map((column) => addFactor(requestColumn(table.columns[column]))),
    resolveFactor(node) {
      const index = addFactor(readFactor(node, source, resolveColumn));
      explicitFactors.add(index);
      return index;
    },
  });
  if (terms.length === 0) throw new InputError("The formula has no term to predict from. Add a column, or . for all.");

  // A polynomial contains its column's linear term. So does a spline, which replaces the linear term from ".".
  const mainEffects = terms.filter((term) => term.length === 1).map(([index]) => factors[index]);
  const curves = mainEffects.filter((factor) => factor.kind === "poly" || factor.kind === "spline");
  const isRedundant = ([index, ...others]: number[]): boolean =>
    others.length === 0 &&
    factors[index].kind === "column" &&
    curves.some(
      ({ kind, expression }) =>
        expression === formatName(factors[index].name) && (kind === "poly" || !explicitFactors.has(index)),
    );
  const termKeys = new Set([...terms, ...(intercept === false ? [] : [[]])].map(getTermKey));
  const requests = terms
    .filter((term) => !isRedundant(term))
    .map((term) => ({
      name: term.map((index) => factors[index].name).join(":"),
      factors: term.map((index, k) => ({
        ...factors[index],
        encodesAllLevels: !termKeys.has(getTermKey(term.toSpliced(k, 1))),
      })),
    }));
  return { roles: restrictRoles(roles, requests, names), terms: requests, intercept, responseTransform };
}

function readResponse(
  node: SyntaxNode | undefined,
  source: string,
  { response }: RoleOptions,
  resolveColumn: (name: string, position: number) => string,
): Pick<RoleOptions, "response"> & Pick<ResolvedFormula, "responseTransform"> {
  if (!node) return { response };
  const columns: string[] = [];
  const text = formatExpression(node, source, (name, position) => {
    columns.push(resolveColumn(name, position));
    return "y";
  });
  const responseTransform = /^log\((y \+ 1|1 \+ y)\)$/.test(text)
    ? "log1p"
    : RESPONSE_TRANSFORM_NAMES.find((name) => text === `${name}(y)`);
  if (text !== "y" && !responseTransform) {
    const problem = `the response must be one column, or one of ${RESPONSE_TRANSFORM_NAMES.join(", ")} of a column.`;
    throw createFormulaError(source, node.position, problem);
  }
  const [column] = columns;
  if (response === undefined || response === column) return { response: column, responseTransform };
  if (typeof response === "object" && column === RESPONSE_VALUES_NAME) return { response, responseTransform };
  throw new InputError(
    `The formula names the response ${quote(column)}, but a response is also given separately. Remove one of them.`,
  );
}

/** Returns `roles` with only the predictors that `terms` use. */
function restrictRoles(roles: Roles, terms: TermRequest[], names: NameIndex): Roles {
  const available = new Set(roles.predictors);
  const used = new Set<number>();
  const categorical = new Set(roles.categorical);
  for (const factor of terms.flatMap((term) => term.factors)) {
    for (const name of factor.columns) {
      const column = names.find(name)!;
      if (!available.has(column)) {
        const role = column === getRoleColumn(roles.response) ? "the response" : "ignored, or has another role";
        throw new InputError(`${quote(name)} is ${role}, so it cannot be in a term of the formula.`);
      }
      used.add(column);
      if (factor.kind === "column" && factor.declaredType === "category") categorical.add(column);
    }
  }
  const predictors = roles.predictors.filter((column) => used.has(column));
  const ignored = [...roles.ignored, ...available.difference(used)];
  return { ...roles, predictors, ignored, categorical: categorical.intersection(used) };
}
