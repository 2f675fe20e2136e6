import type { ColumnEffect, CurveEffect, FitResult, LevelEffect } from "@tightfit/regression";
import { blocks, facts, figurePlaceholder, heading, table, type Block } from "../document.js";
import { formatCount, formatNumber, formatPlural } from "../numbers.js";

type ExplainedFit = Pick<FitResult, "effects" | "kept" | "intercept" | "response">;

/** A column's own effect, or an interaction if `effect` is absent. */
export interface RankedEffect {
  name: string;
  size: number;
  effect?: ColumnEffect;
}

const MAX_TERMINAL_ROWS = 12;
/** A curve has a peak or a trough if that passes both of its ends by this fraction of its range. */
const MIN_TURN_FRACTION = 0.15;

/** Returns the columns and the interactions in one list, in decreasing order of size. */
export function rankEffects({ columns, interactions }: FitResult["effects"]): RankedEffect[] {
  return [
    ...columns.map((effect) => ({ name: effect.column, size: effect.size, effect })),
    ...interactions.map(({ columns: names, size }) => ({ name: names.join(" × "), size })),
  ].sort((a, b) => b.size - a.size);
}

/** Creates the section with each column's effect, and then the coefficients that can be read alone. */
export function createEffectBlocks(fit: ExplainedFit): Block[] {
  const ranked = rankEffects(fit.effects);
  const names = new Set(fit.effects.coefficients.map(({ name }) => name));
  // If each effect is one coefficient, the table of coefficients says everything.
  const isLinear = ranked.every(({ name, effect }) => effect?.kind === "line" && names.has(name));
  const sizeCaption = `Size is the mean absolute change that it makes to the prediction of ${fit.response}.`;
  return blocks(
    heading("Effects"),
    !isLinear &&
      table({
        columns: [{ label: "Column" }, { label: "Size", basis: "estimate" }, { label: "Effect", align: "left" }],
        rows: ranked.map(({ name, size, effect }) => [name, formatNumber(size, 3), describeEffect(effect)]),
        caption: sizeCaption,
        brief: MAX_TERMINAL_ROWS,
      }),
    figurePlaceholder("effects"),
    isLinear && createCoefficientBlocks(fit, sizeCaption),
    !isLinear && names.size > 0 && [heading("Coefficients"), ...createCoefficientBlocks(fit)],
  );
}

function createCoefficientBlocks({ effects, kept, intercept }: ExplainedFit, caption?: string): Block[] {
  const coefficients = new Map(kept.map(({ name, coefficient }) => [name, coefficient]));
  const hasIndicators = effects.coefficients.some(({ rowCount }) => rowCount !== undefined);
  return blocks(
    kept.length > 0 &&
      table({
        columns: [
          { label: "Column" },
          { label: "Coefficient", basis: "estimate" },
          { label: "Size", basis: "estimate" },
          ...(hasIndicators ? [{ label: "Rows" }] : []),
        ],
        rows: effects.coefficients.map(({ name, size, rowCount }) => [
          name,
          formatNumber(coefficients.get(name)!),
          formatNumber(size, 3),
          ...(hasIndicators ? [rowCount === undefined ? "" : formatCount(rowCount)] : []),
        ]),
        caption: effects.coefficients.length < kept.length ? "The pieces of splines are not listed." : caption,
        brief: MAX_TERMINAL_ROWS,
      }),
    facts([{ label: "Intercept", value: formatNumber(intercept), basis: "estimate" }]),
  );
}

function describeEffect(effect: ColumnEffect | undefined): string {
  if (!effect) return "interaction";
  if (effect.kind === "levels") return describeLevels(effect);
  if (effect.kind === "curve") return describeCurve(effect);
  const { slope, rowCount } = effect;
  return `${formatSigned(slope)} ${rowCount === undefined ? "per unit" : `in ${formatPlural(rowCount, "row")}`}`;
}

function describeLevels({ levels }: LevelEffect): string {
  const sorted = levels.toSorted((a, b) => a.effect - b.effect);
  return [sorted[0], sorted.at(-1)!]
    .map(({ level, effect, rowCount }) => `${formatSigned(effect)} (${level}, ${formatPlural(rowCount, "row")})`)
    .join(" to ");
}

/** Gives the effect at both ends of the curve, and at its peak or trough if it has one. */
function describeCurve({ axis, values, effects }: CurveEffect): string {
  const [minimum, maximum] = [Math.min(...effects), Math.max(...effects)];
  const ends = [effects[0], effects.at(-1)!];
  const margin = MIN_TURN_FRACTION * (maximum - minimum);
  const turns = [minimum < Math.min(...ends) - margin && minimum, maximum > Math.max(...ends) + margin && maximum]
    .filter((turn) => turn !== false)
    .map((turn) => effects.indexOf(turn));
  return [0, ...turns.sort((a, b) => a - b), effects.length - 1]
    .map((index) => `${formatSigned(effects[index])} at ${formatAxisValue(axis, values[index])}`)
    .join(", ");
}

/** Formats a date as 2024-03-18, and a time of day as 14:30. */
export function formatAxisValue(axis: CurveEffect["axis"], value: number): string {
  if (axis === "number") return formatNumber(value);
  const [date, time] = new Date(value).toISOString().split("T");
  return axis === "date" ? date : time.slice(0, 5);
}

function formatSigned(value: number): string {
  return `${value > 0 ? "+" : ""}${formatNumber(value, 3)}`;
}
