// Expands the operators of a formula's right side into a list of terms, by the rules of Wilkinson and Rogers.
import { createFormulaError, type SyntaxNode } from "./syntax.js";

/** The most encoded columns that a formula may produce. */
export const MAX_FORMULA_COLUMNS = 100_000;

/** The most pairs of terms that one product of sums may combine, including pairs that give the same term. */
const MAX_PAIR_COUNT = 10 * MAX_FORMULA_COLUMNS;

/** A product of factors, each identified by an index. */
export type Term = number[];

/** Terms in order of appearance, by {@link getTermKey}. */
type TermSet = Map<string, Term>;

export interface FactorResolver {
  /** Returns the index of the factor that a name or a call denotes. Equal factors have equal indices. */
  resolveFactor(node: SyntaxNode): number;
  /** Returns the factors that `.` denotes. */
  resolveDot(): number[];
}

/** Returns a key that is independent of the order of the factors. */
export function getTermKey(term: Term): string {
  return term.toSorted((a, b) => a - b).join();
}

/** `intercept` is undefined unless the formula adds or removes it. */
export function expandTerms(
  root: SyntaxNode,
  source: string,
  resolver: FactorResolver,
): { terms: Term[]; intercept: boolean | undefined } {
  let intercept: boolean | undefined;
  const createSet = (terms: Term[]): TermSet => new Map(terms.map((term) => [getTermKey(term), term]));

  function multiply(left: TermSet, right: TermSet, position: number): TermSet {
    const products: TermSet = new Map();
    const isTooLarge = (): boolean => products.size > MAX_FORMULA_COLUMNS || left.size * right.size > MAX_PAIR_COUNT;
    for (const leftTerm of left.values()) {
      if (isTooLarge()) break;
      for (const rightTerm of right.values()) {
        const product = [...new Set([...leftTerm, ...rightTerm])];
        const key = getTermKey(product);
        if (!products.has(key)) products.set(key, product);
      }
    }
    if (!isTooLarge()) return products;
    const limit = MAX_FORMULA_COLUMNS.toLocaleString("en-US");
    throw createFormulaError(source, position, `the product exceeds the limit of ${limit} columns. Use fewer terms.`);
  }

  /** Adds `added` to `terms`, in place. */
  function add(terms: TermSet, added: TermSet): TermSet {
    for (const [key, term] of added) if (!terms.has(key)) terms.set(key, term);
    return terms;
  }

  /** Adds or removes the terms of `node`, in place. The numbers 1 and 0 denote the intercept and its absence. */
  function addSummand(terms: TermSet, node: SyntaxNode, isAdded: boolean): TermSet {
    if (node.kind === "negation") return addSummand(terms, node.operand, !isAdded);
    if (node.kind === "number" && (node.value === 0 || node.value === 1)) intercept = isAdded === (node.value === 1);
    else if (isAdded) add(terms, expand(node));
    else for (const key of expand(node).keys()) terms.delete(key);
    return terms;
  }

  function applyOperator(terms: TermSet, operator: string, operand: SyntaxNode): TermSet {
    const { position } = operand;
    if (operator === "+" || operator === "-") return addSummand(terms, operand, operator === "+");
    if (!["*", ":", "/"].includes(operator)) {
      throw createFormulaError(source, position, `write a comparison inside I(), as in I(a ${operator} 10).`);
    }
    const right = expand(operand);
    if (operator === "/") return add(terms, multiply(createSet([[...terms.values()].flat()]), right, position));
    const products = multiply(terms, right, position);
    return operator === ":" ? products : add(add(terms, right), products);
  }

  function expandPower({ base, exponent, position }: Extract<SyntaxNode, { kind: "power" }>): TermSet {
    if (exponent.kind !== "number" || !Number.isInteger(exponent.value) || exponent.value < 1) {
      throw createFormulaError(source, exponent.position, "expected a positive integer. For a power, write I(a^0.5).");
    }
    const baseTerms = expand(base);
    // R reads a^2 as a, which is never what was meant.
    if (baseTerms.size === 1) {
      const alternatives = `I(a^${exponent.value}) for the power alone, or poly(a, ${exponent.value}) for all powers`;
      throw createFormulaError(source, position, `^ crosses the terms of a sum. Write ${alternatives}.`);
    }
    const terms = new Map(baseTerms);
    for (let order = 2; order <= Math.min(exponent.value, baseTerms.size); order++) {
      add(terms, multiply(terms, baseTerms, position));
    }
    return terms;
  }

  function expand(node: SyntaxNode): TermSet {
    if (node.kind === "group") return expand(node.operand);
    if (node.kind === "power") return expandPower(node);
    if (node.kind === "number" || node.kind === "negation") {
      const problem = "only 1 and 0, for the intercept, can be added or removed. Write arithmetic inside I().";
      throw createFormulaError(source, node.position, problem);
    }
    if (node.kind === "chain") {
      const first = isSum(node) ? addSummand(new Map(), node.first, true) : expand(node.first);
      return node.rest.reduce((terms, { operator, operand }) => applyOperator(terms, operator, operand), first);
    }
    const isDot = node.kind === "name" && node.name === "." && !node.isQuoted;
    return createSet((isDot ? resolver.resolveDot() : [resolver.resolveFactor(node)]).map((factor) => [factor]));
  }

  const terms = [...addSummand(new Map(), root, true).values()];
  return { terms: terms.sort((a, b) => a.length - b.length), intercept };
}

function isSum({ rest }: Extract<SyntaxNode, { kind: "chain" }>): boolean {
  return rest[0].operator === "+" || rest[0].operator === "-";
}
