import type { CurveEffect, FitResult, LevelEffect } from "@tightfit/regression";
import { formatCount } from "../numbers.js";
import { formatAxisValue, rankEffects } from "../results/effects.js";
import { createBarFigure, type Figure } from "./figure.js";

const MAX_PLOTTED_EFFECTS = 9;
const MAX_PLOTTED_LEVELS = 12;
const MILLISECONDS_PER_HOUR = 3_600_000;
const MILLISECONDS_PER_DAY = 24 * MILLISECONDS_PER_HOUR;
const MILLISECONDS_PER_YEAR = 365.2425 * MILLISECONDS_PER_DAY;

/** The size of each effect, and then one plot for each of the largest curves and categories. */
export function createEffectFigures({ effects, response }: Pick<FitResult, "effects" | "response">): Figure[] {
  const ranked = rankEffects(effects);
  if (ranked.length === 0) return [];
  const sizeFigure = createBarFigure(
    ranked.map(({ name, size }) => ({ name, value: size })),
    {
      title: "The columns that matter most",
      section: "effects",
      reading: "A bar is how far a column, or an interaction, moves the prediction of an average row.",
      label: `mean absolute effect on ${response}`,
    },
  );
  const label = `effect on ${response}`;
  const shapeFigures = effects.columns
    .filter((effect) => effect.kind !== "line")
    .slice(0, MAX_PLOTTED_EFFECTS)
    // Plots of one kind have similar heights.
    .sort((a, b) => Number(a.kind === "levels") - Number(b.kind === "levels"))
    .map((effect) => (effect.kind === "curve" ? createCurveFigure(effect, label) : createLevelFigure(effect, label)));
  return [sizeFigure, ...shapeFigures];
}

function createCurveFigure(effect: CurveEffect, label: string): Figure {
  const { origin, unit, name } = selectAxisUnit(effect);
  const points = effect.values.map((value, index) => ({ x: (value - origin) / unit, y: effect.effects[index] }));
  return {
    title: `Effect of ${effect.column}`,
    section: "effects",
    reading: "The curve is how far this column moves the prediction from its mean, on average over the other columns.",
    x: { label: name ? `${effect.column} (${name})` : effect.column },
    y: { label },
    layers: [
      { kind: "horizontal", y: 0, colour: "grey" },
      { kind: "line", points, colour: "blue", basis: "estimate" },
    ],
  };
}

/** Returns the linear map from a curve's values to the numbers on its axis. */
function selectAxisUnit({ axis, values }: CurveEffect): { origin: number; unit: number; name?: string } {
  if (axis === "number") return { origin: 0, unit: 1 };
  if (axis === "time") return { origin: 0, unit: MILLISECONDS_PER_HOUR, name: "hour" };
  if (values.at(-1)! - values[0] > 2 * MILLISECONDS_PER_YEAR) {
    return { origin: -1970 * MILLISECONDS_PER_YEAR, unit: MILLISECONDS_PER_YEAR, name: "year" };
  }
  const origin = MILLISECONDS_PER_DAY * Math.floor(values[0] / MILLISECONDS_PER_DAY);
  return { origin, unit: MILLISECONDS_PER_DAY, name: `days from ${formatAxisValue(axis, origin)}` };
}

function createLevelFigure({ column, levels }: LevelEffect, label: string): Figure {
  // A level's importance is its effect times its number of rows.
  const plottedLevels = levels
    .toSorted((a, b) => Math.abs(b.effect) * b.rowCount - Math.abs(a.effect) * a.rowCount)
    .slice(0, MAX_PLOTTED_LEVELS)
    .sort((a, b) => b.effect - a.effect);
  const figure = createBarFigure(
    plottedLevels.map(({ level, effect, rowCount }) => ({
      name: `${level} (${formatCount(rowCount)})`,
      value: effect,
    })),
    {
      title: `Effect of ${column}`,
      section: "effects",
      reading: "A bar is how far a level moves the prediction from its mean. One with few rows is uncertain.",
      label,
    },
  );
  const selection =
    levels.length > MAX_PLOTTED_LEVELS ? `; ${MAX_PLOTTED_LEVELS} of ${formatCount(levels.length)}` : "";
  return { ...figure, y: { ...figure.y, label: `level (rows)${selection}` } };
}
