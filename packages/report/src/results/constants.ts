import type { ConstantsResult, NamedConstant } from "@tightfit/regression";
import {
  blocks,
  facts,
  figurePlaceholder,
  getFileName,
  getShareableNotes,
  heading,
  note,
  paragraph,
  table,
  type Block,
  type Fact,
  type Report,
} from "../document.js";
import {
  formatBracket,
  formatCount,
  formatList,
  formatNumber,
  formatPercent,
  formatUpper,
  formatPlural,
} from "../numbers.js";
import { createTheoremBlocks, formatTheoremVerdict } from "./constants-theorems.js";

type ResultField<Key extends keyof ConstantsResult> = NonNullable<ConstantsResult[Key]>;

/** A constant below this value inflates the error bounds by a factor above 3. */
const WEAK_CONSTANT_THRESHOLD = 0.3;

/** A witness whose `spread` exceeds this count is summarized by its leading columns. */
const MAX_NAMED_COLUMNS = 8;

/** One constant's sentence in the verdict. */
interface Finding {
  state: "poor" | "undecided" | "good";
  text: string;
}

/** Creates the report for a result of `constants`. */
export function constantsReport(result: ConstantsResult): Report {
  const { compatibility, isometry, restrictedEigenvalue, theorems } = result;
  const findings = [
    compatibility && createNormFinding("compatibility constant", compatibility),
    isometry && createIsometryFinding(isometry),
    restrictedEigenvalue && createNormFinding("restricted eigenvalue", restrictedEigenvalue),
  ].filter((finding) => finding !== undefined);
  const sentences = [...findings.map(({ text }) => text), ...(theorems ? [formatTheoremVerdict(theorems)] : [])];
  const areAllGood = findings.length > 0 && findings.every(({ state }) => state === "good");
  return {
    title: `Design constants of ${getFileName(result.table)}`,
    verdict: {
      tone: findings.some(({ state }) => state === "poor") ? "caution" : areAllGood ? "good" : "neutral",
      text: sentences.join(" "),
    },
    notes: getShareableNotes(result),
    blocks: blocks(
      paragraph(
        `${formatPlural(result.rows, "row")} and ${formatPlural(result.columns.length, "column")}, ${describeScaling(result)}.`,
      ),
      figurePlaceholder(),
      compatibility && createCompatibilityBlocks(compatibility),
      isometry && createIsometryBlocks(isometry),
      restrictedEigenvalue && createEigenvalueBlocks(restrictedEigenvalue, result),
      theorems && createTheoremBlocks(theorems),
      result.outOfTime &&
        note(
          `The time allowed, ${formatNumber(result.seconds)} s, ran out. Every bracket still holds, and a larger ` +
            "--seconds may narrow them.",
          "caution",
        ),
    ),
  };
}

function describeScaling({ centred, standardized }: ConstantsResult): string {
  if (standardized) return `${centred ? "centred and " : ""}scaled to standard deviation 1`;
  return `${centred ? "centred but " : ""}in their own units, on which the constants depend`;
}

function isZero({ lower, status }: NamedConstant): boolean {
  return lower === 0 && status === "exact";
}

/** Formats a constant for use inside a sentence. */
function formatConstant(constant: NamedConstant): string {
  if (isZero(constant)) return "0";
  const text = formatBracket(constant, 3);
  return text.includes(" to ") ? `between ${text.replace(" to ", " and ")}` : text;
}

function formatWitnessColumns({ culprits, spread }: NamedConstant): string {
  const leadingEntries = culprits.filter(({ share }, rank) => rank < spread || share >= 0.02);
  const names = leadingEntries.map(({ name }) => name);
  const coversWitness = leadingEntries.reduce((total, { share }) => total + share, 0) > 0.99;
  return spread > MAX_NAMED_COLUMNS
    ? `a mix of about ${formatCount(spread)} columns, led by ${formatList(names.slice(0, 3))},`
    : formatList(names, MAX_NAMED_COLUMNS) + (coversWitness ? "" : ", with a little of other columns,");
}

/** Describes the exact or approximate linear dependence that a witness shows. */
function describeDependence(constant: NamedConstant, isExact: boolean): string {
  const { culprits } = constant;
  if (culprits.length === 1) return `${formatWitnessColumns(constant)} ${isExact ? "does not vary" : "hardly varies"}`;
  const [category, ...others] = new Set(culprits.map(({ name }) => /^[^=]+(?==)/.exec(name)?.[0]));
  if (isExact && category && others.length === 0) return `the indicators of ${category} sum to a constant`;
  return `${formatWitnessColumns(constant)} can ${isExact ? "" : "nearly "}cancel out`;
}

function createNormFinding(name: string, constant: NamedConstant): Finding {
  const value = `The ${name} is ${formatConstant(constant)}`;
  if (constant.upper < WEAK_CONSTANT_THRESHOLD)
    return { state: "poor", text: `${value}: ${describeDependence(constant, isZero(constant))}.` };
  return { state: constant.lower >= WEAK_CONSTANT_THRESHOLD ? "good" : "undecided", text: `${value}.` };
}

function createIsometryFinding(isometry: ResultField<"isometry">): Finding {
  const { shrinkage, stretch } = isometry;
  const value = `The isometry constant is ${formatConstant(isometry)}`;
  const sides = [
    { side: shrinkage, cause: describeDependence(shrinkage, shrinkage.status === "exact" && shrinkage.upper >= 1) },
    {
      side: stretch,
      cause: `${formatWitnessColumns(stretch)} ${stretch.spread === 1 ? "is on a large scale" : "reinforce one another"}`,
    },
  ];
  const causes = sides
    .filter(({ side }) => side.lower > 1 - WEAK_CONSTANT_THRESHOLD)
    .sort((a, b) => b.side.lower - a.side.lower)
    .map(({ cause }) => cause);
  if (causes.length > 0) return { state: "poor", text: `${value}: ${causes.join("; ")}.` };
  return { state: isometry.upper <= 1 - WEAK_CONSTANT_THRESHOLD ? "good" : "undecided", text: `${value}.` };
}

function createBracketFact(label: string, constant: NamedConstant): Fact {
  if (isZero(constant))
    return { label, value: "0", basis: "certified", detail: `at most ${formatUpper(constant.upper, 1)}` };
  const details = { exact: undefined, bracketed: "as close as the methods get", "out-of-time": "the time ran out" };
  return { label, value: formatBracket(constant), basis: "certified", detail: details[constant.status] };
}

function createWitnessTable(caption: string, { culprits, witness }: NamedConstant, support?: string[]): Block {
  const nonZeroCount = witness.filter((value) => value !== 0).length;
  return table({
    caption:
      nonZeroCount > culprits.length
        ? `${caption} (the ${culprits.length} largest of ${formatCount(nonZeroCount)})`
        : caption,
    columns: [
      { label: "Column" },
      { label: "Weight" },
      { label: "Share" },
      ...(support ? [{ label: "In the support" }] : []),
    ],
    rows: culprits.map(({ name, value, share }) => [
      name,
      formatNumber(value, 3),
      formatPercent(share, 2),
      ...(support ? [support.includes(name) ? "yes" : "no"] : []),
    ]),
    brief: MAX_NAMED_COLUMNS,
  });
}

function createCompatibilityBlocks(compatibility: ResultField<"compatibility">): Block[] {
  const { support, c0 } = compatibility;
  return [
    heading(`Compatibility of ${formatList(support, MAX_NAMED_COLUMNS)}`),
    paragraph(
      "How well these columns can be told from one another and from the rest: 1 for uncorrelated columns, and 0 if a " +
        "combination cancels out. With a strong signal on them, the Lasso's worst error grows as one over this number.",
    ),
    facts([createBracketFact(`φ at c0 = ${formatNumber(c0)}`, compatibility)]),
    createWitnessTable("The combination that comes nearest to cancelling", compatibility, support),
  ];
}

function createIsometryBlocks(isometry: ResultField<"isometry">): Block[] {
  const { sparsity, shrinkage, stretch, squared } = isometry;
  return [
    heading(`Restricted isometry on any ${formatPlural(sparsity, "column")}`),
    paragraph(
      "How much shorter or longer a combination of this many columns can be than if they were uncorrelated: 0 at best. " +
        "The isometry property holds if it is below 1.",
    ),
    facts([
      createBracketFact("δ, on norms", isometry),
      createBracketFact("Shrinkage", shrinkage),
      createBracketFact("Stretch", stretch),
      {
        label: "δ, on squared norms",
        value: formatBracket(squared),
        basis: "certified",
        detail: "as most papers define it",
      },
    ]),
    createWitnessTable("The combination that shrinks most", shrinkage),
    createWitnessTable("The combination that stretches most", stretch),
  ];
}

function createEigenvalueBlocks(
  eigenvalue: ResultField<"restrictedEigenvalue">,
  { rows: rowCount, columns }: ConstantsResult,
): Block[] {
  const { sparsity, c0, coneIsEverything } = eigenvalue;
  return blocks(
    heading(`Restricted eigenvalue at sparsity ${sparsity}`),
    paragraph(
      "How short a nearly sparse combination of columns can be: 1 for uncorrelated columns, and 0 if one cancels out.",
    ),
    facts([createBracketFact(`κ at c0 = ${formatNumber(c0)}`, eigenvalue)]),
    coneIsEverything &&
      note("At this sparsity and c0 every combination counts as nearly sparse, so κ is the least singular value."),
    columns.length >= rowCount &&
      eigenvalue.lower === 0 &&
      note("With as many columns as rows, or more, κ is seldom provably above 0 unless c0 and the sparsity are small."),
    createWitnessTable("The shortest combination found", eigenvalue),
  );
}
