// The parser for formulas and for the arithmetic inside them. Both have R's grammar and operator precedence.
import { InputError } from "@tightfit/core";
import { quote } from "@tightfit/tables/internal";

/** `position` is the 0-based offset of the node in the source text. */
export type SyntaxNode = { position: number } & (
  | { kind: "number"; value: number }
  | { kind: "name"; name: string; isQuoted: boolean }
  | { kind: "call"; name: string; parameters: CallParameter[] }
  | { kind: "group" | "negation"; operand: SyntaxNode }
  | { kind: "power"; base: SyntaxNode; exponent: SyntaxNode }
  /** Left-associative operators of one precedence, as a list, so that a long sum needs no deep recursion. */
  | { kind: "chain"; first: SyntaxNode; rest: { operator: string; operand: SyntaxNode }[] }
);

export type CallNode = Extract<SyntaxNode, { kind: "call" }>;

export interface CallParameter {
  keyword?: string;
  value: SyntaxNode;
}

interface Token {
  kind: "number" | "name" | "quoted" | "symbol" | "end";
  text: string;
  position: number;
}

const NAME = String.raw`[\p{L}_.][\p{L}\p{M}\p{N}_.]*`;
const TOKEN_PATTERN = new RegExp(
  [
    String.raw`(?<number>(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?(?![\p{L}\p{N}_.]))`,
    // A package prefix, as in splines::ns, is skipped.
    String.raw`(?:\w+::)?(?<name>${NAME})`,
    String.raw`(?<quoted>${["`", '"', "'"].map((mark) => String.raw`${mark}(?:[^${mark}\\]|\\[^])*${mark}`).join("|")})`,
    String.raw`(?<symbol>\*\*|[<>=!]=|[-+*/:^~(),=<>])`,
  ].join("|"),
  "uy",
);
const PLAIN_NAME_PATTERN = new RegExp(String.raw`^(?!\.\d|\.$)${NAME}$`, "u");

/** The binary operators, from the lowest precedence to the highest. */
const PRECEDENCE_LEVELS = [["<", "<=", ">", ">=", "==", "!="], ["+", "-"], ["*", "/"], [":"]];
const MAX_NESTING_DEPTH = 50;
const QUOTING_ADVICE =
  "Write a column name that has spaces or symbols, or starts with a digit, in backticks: `floor count`.";

/** Returns `name` as it is written in a formula. */
export function formatName(name: string): string {
  return PLAIN_NAME_PATTERN.test(name) ? name : `\`${name.replace(/[`\\]/g, "\\$&")}\``;
}

/** Returns the location prefix of an error at the 0-based offset `position` of `source`. */
export function formatPosition(source: string, position: number): string {
  const excerpt = position < source.length ? quote(source.slice(position, position + 20)) : "the end";
  return `In the formula, at position ${position + 1} (${excerpt})`;
}

export function createFormulaError(source: string, position: number, problem: string): InputError {
  return new InputError(`${formatPosition(source, position)}: ${problem}`);
}

/** Parses `response ~ terms`, where the response is optional. */
export function parseFormula(source: string): { response: SyntaxNode | undefined; terms: SyntaxNode } {
  const parser = new Parser(source);
  const response = parser.isAt("~") ? undefined : parser.parseChain();
  parser.expect("~", 'an operator or "~", as in y ~ a + b');
  return { response, terms: parser.parseToEnd() };
}

export function parseExpression(source: string): SyntaxNode {
  return new Parser(source).parseToEnd();
}

function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  for (let position = 0; position < source.length;) {
    if (/\s/.test(source[position])) {
      position++;
      continue;
    }
    TOKEN_PATTERN.lastIndex = position;
    const groups = TOKEN_PATTERN.exec(source)?.groups;
    if (!groups) throw createFormulaError(source, position, describeInvalidCharacter(source[position]));
    const kind = (["number", "name", "quoted", "symbol"] as const).find((key) => groups[key] !== undefined)!;
    const text = kind === "quoted" ? groups.quoted.slice(1, -1).replace(/\\([`"'\\])/g, "$1") : groups[kind];
    tokens.push({ kind, text: kind === "symbol" && text === "**" ? "^" : text, position });
    position = TOKEN_PATTERN.lastIndex;
  }
  return [...tokens, { kind: "end", text: "", position: source.length }];
}

function describeInvalidCharacter(character: string): string {
  if ("`\"'".includes(character)) return `the quote ${character} is not closed.`;
  if (character === "|") return "random effects are not supported. Add the grouping column as a term: y ~ x + group.";
  return `${quote(character)} is not valid here. ${QUOTING_ADVICE}`;
}

class Parser {
  readonly #tokens: Token[];
  #index = 0;
  #depth = 0;

  constructor(readonly source: string) {
    this.#tokens = tokenize(source);
  }

  get #token(): Token {
    return this.#tokens[this.#index];
  }

  isAt(symbol: string, offset = 0): boolean {
    const token = this.#tokens[this.#index + offset];
    return token?.kind === "symbol" && token.text === symbol;
  }

  #accept(symbol: string): boolean {
    const isAtSymbol = this.isAt(symbol);
    if (isAtSymbol) this.#index++;
    return isAtSymbol;
  }

  expect(symbol: string, expected: string): void {
    if (!this.#accept(symbol)) throw this.#createError(expected);
  }

  #createError(expected: string): InputError {
    const { kind, position } = this.#token;
    const advice = kind === "name" || kind === "number" ? ` ${QUOTING_ADVICE}` : "";
    return createFormulaError(this.source, position, `expected ${expected}.${advice}`);
  }

  parseToEnd(): SyntaxNode {
    const node = this.parseChain();
    if (this.#token.kind !== "end") throw this.#createError("an operator such as +, or the end of the formula");
    return node;
  }

  parseChain(level = 0): SyntaxNode {
    if (level === PRECEDENCE_LEVELS.length) return this.#parseUnary();
    const first = this.parseChain(level + 1);
    const rest = [];
    for (let operator; (operator = PRECEDENCE_LEVELS[level].find((symbol) => this.#accept(symbol)));) {
      rest.push({ operator, operand: this.parseChain(level + 1) });
    }
    return rest.length > 0 ? { kind: "chain", position: first.position, first, rest } : first;
  }

  #parseUnary(): SyntaxNode {
    const { position } = this.#token;
    if (++this.#depth > MAX_NESTING_DEPTH) {
      throw createFormulaError(this.source, position, `the nesting is over ${MAX_NESTING_DEPTH} levels deep.`);
    }
    this.#accept("+");
    let node: SyntaxNode = this.#accept("-")
      ? { kind: "negation", position, operand: this.#parseUnary() }
      : this.#parsePrimary();
    if (this.#accept("^")) node = { kind: "power", position, base: node, exponent: this.#parseUnary() };
    this.#depth--;
    return node;
  }

  #parsePrimary(): SyntaxNode {
    const { kind, text, position } = this.#token;
    if (this.#accept("(")) {
      const operand = this.parseChain();
      this.expect(")", 'an operator or ")"');
      return { kind: "group", position, operand };
    }
    if (kind === "symbol" || kind === "end") throw this.#createError("a column name, a function or a number");
    this.#index++;
    if (kind === "number") return { kind, position, value: Number(text) };
    if (kind === "quoted" || !this.#accept("("))
      return { kind: "name", position, name: text, isQuoted: kind === "quoted" };
    const parameters: CallParameter[] = [];
    if (!this.isAt(")")) {
      do parameters.push(this.#parseParameter());
      while (this.#accept(","));
    }
    this.expect(")", 'an operator, "," or ")"');
    // Formulas written for Python call NumPy's functions, as in np.log(a).
    return { kind: "call", position, name: text.replace(/^np\./, ""), parameters };
  }

  #parseParameter(): CallParameter {
    if (this.#token.kind !== "name" || !this.isAt("=", 1)) return { value: this.parseChain() };
    const keyword = this.#token.text;
    this.#index += 2;
    return { keyword, value: this.parseChain() };
  }
}
