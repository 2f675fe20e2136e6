// Learns a factor's knots, center, levels and means from training rows.
import {
  CALENDAR_LEVELS,
  MISSING_LEVEL,
  type CalendarPart,
  type Factor,
  type FactorBasis,
  type FactorInput,
} from "../factors.js";
import { listEntryRanges } from "../factors.js";
import { orderLevels } from "../variables.js";
import { getCalendarIndices } from "./calendar.js";
import type { FactorRequest } from "./factor-request.js";
import { computeExpression, evaluateFactor } from "./factor-values.js";
import { selectKnots } from "./spline.js";
import type { TrainingSource } from "./training-source.js";

/** A request, with the types of its columns. */
export type FactorPlan = (FactorRequest | { kind: "missing"; name: string }) & {
  inputs: FactorInput[];
  /** For a category: its declared order, and whether a missing cell is a level. */
  levelOrder?: string[];
  hasMissingLevel?: boolean;
};

/** Returns whether the columns of `plan` depend on the distribution of all the rows. */
export function needsSample(plan: FactorPlan): boolean {
  if (plan.kind === "spline") return !plan.interiorKnots || !plan.boundaryKnots;
  return plan.kind === "poly" && !plan.isRaw && plan.degree > 1;
}

/** @param learned A previous result for the same plan, whose knots or center are kept. */
export function learnFactor(plan: FactorPlan, source: TrainingSource, learned?: Factor): Factor {
  const { name, inputs } = plan;
  const definition = { name, ...learnBasis(plan, source, learned), inputs };
  const { indices, values, columnCount } = evaluateFactor(definition, source);
  const { rowCount, weights } = source;
  const means = new Float64Array(columnCount);
  const ranges = listEntryRanges(definition);
  ranges.forEach(({ start, end }, entry) => {
    let totalWeight = 0;
    for (let row = 0, k = entry; row < rowCount; row++, k += ranges.length) {
      if (Number.isNaN(values[k])) continue;
      const weight = weights ? weights[row] : 1;
      means[indices[k]] += weight * values[k];
      totalWeight += weight;
    }
    for (let column = start; column < end; column++) means[column] /= totalWeight || 1;
  });
  return { ...definition, means: Array.from(means) };
}

function learnBasis(plan: FactorPlan, source: TrainingSource, learned: Factor | undefined): FactorBasis {
  const [{ name: column, type }] = plan.inputs;
  const getSample = (expression: string): Float64Array =>
    needsSample(plan) ? computeExpression(expression, plan.inputs, source) : new Float64Array(0);
  const learnCalendar = (parts: CalendarPart[], hasTrend: boolean): FactorBasis => ({
    kind: "date",
    hasTrend,
    parts: parts
      .map((part) => {
        const isObserved = findObserved(
          getCalendarIndices(part, source.getValues(column)),
          CALENDAR_LEVELS[part].length,
        );
        return { part, levels: CALENDAR_LEVELS[part].filter((_, index) => isObserved[index]) };
      })
      .filter(({ levels }) => levels.length > 0),
  });
  switch (plan.kind) {
    case "number":
      return { kind: "number", expression: plan.expression };
    case "poly": {
      const { expression, degree } = plan;
      const center = learned?.kind === "poly" ? learned.center : selectCenter(getSample(expression));
      return { kind: "poly", expression, degree, center };
    }
    case "spline": {
      const knots = learned?.kind === "spline" ? learned.knots : selectKnots(plan, getSample(plan.expression));
      return { kind: "spline", expression: plan.expression, knots };
    }
    case "missing":
      return { kind: "missing", levels: source.getValues(column).includes(NaN) ? [MISSING_LEVEL] : [] };
    case "calendar":
      return learnCalendar([plan.part], false);
    case "column":
      if (type === "category") return learnCategory(plan, source);
      return learnCalendar(type === "time" ? ["hour"] : ["month", "weekday", "hour"], true);
  }
}

function learnCategory(
  { inputs: [{ name }], levelOrder, hasMissingLevel }: FactorPlan,
  source: TrainingSource,
): FactorBasis {
  const codes = source.getValues(name);
  const dictionary = source.getDictionary(name);
  const isObserved = findObserved(codes, dictionary.length);
  const observed = dictionary.filter((_, code) => isObserved[code]);
  const missingLevel = hasMissingLevel && codes.includes(NaN) ? MISSING_LEVEL : undefined;
  const { levels = [] } = orderLevels(observed, levelOrder, missingLevel);
  return { kind: "category", levels, ...(missingLevel && { missingLevel }), ...(levelOrder && { levelOrder }) };
}

/** Marks the codes from 0 to `count` − 1 that occur. */
function findObserved(codes: ArrayLike<number>, count: number): Uint8Array {
  const isObserved = new Uint8Array(count);
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) isObserved[codes[row]] = 1;
  return isObserved;
}

/**
 * Returns the mean, rounded to about a hundredth of the range so that column names stay short. Uncentered powers are
 * nearly collinear, and a penalty would then hide the curvature.
 */
function selectCenter(values: Float64Array): number {
  let [total, count, minimum, maximum] = [0, 0, Infinity, -Infinity];
  for (const value of values) {
    if (Number.isNaN(value)) continue;
    total += value;
    count++;
    minimum = Math.min(minimum, value);
    maximum = Math.max(maximum, value);
  }
  if (!(minimum < maximum)) return count > 0 ? minimum : 0;
  const exponent = Math.floor(Math.log10(maximum - minimum)) - 1;
  return Number(`${Math.round(total / count / 10 ** exponent)}e${exponent}`) + 0;
}
