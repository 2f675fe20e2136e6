// Merges the variables that were learned from different rows of one table.
import { InputError } from "@tightfit/core";
import { quote } from "@tightfit/tables/internal";
import { CALENDAR_LEVELS, listFactorColumns, type CalendarPart, type Factor } from "./factors.js";
import { mergeQuantiles } from "./quantiles.js";
import { orderLevels, type Variable } from "./variables.js";

/** The relative difference up to which two means are the same value, up to rounding error. */
const MEAN_TOLERANCE = 1e-12;

/** @param weights The total weight of the rows of each version. */
export function mergeVariable(versions: Variable[], weights: readonly number[]): Variable {
  const [{ name, levels, levelOrder, unit, factors }] = versions;
  if (versions.some((version) => version.factors?.length !== factors?.length)) {
    throw new InputError(`The term ${quote(name)} has different types in different parts of the table.`);
  }
  if (factors) return mergeDerivedTerm(versions, weights);
  if (versions.some((version) => version.unit !== unit || String(version.levelOrder) !== String(levelOrder))) {
    throw new InputError(`${quote(name)} has different units or level orders in different parts of the table.`);
  }
  if (versions.some((version) => !version.levels !== !levels)) {
    const problem = `${quote(name)} holds numbers in one part of the table and text in another.`;
    throw new InputError(problem, [{ option: "categorical", value: name }]);
  }
  const fill = versions.find((version) => version.fill !== undefined)?.fill;
  const missingLevel = versions.find((version) => version.missingLevel)?.missingLevel;
  return {
    name,
    ...(levels &&
      orderLevels([...new Set(versions.flatMap((version) => version.levels ?? []))], levelOrder, missingLevel)),
    ...(unit !== undefined && { unit }),
    ...(fill !== undefined && { fill }),
    ...(versions.some((version) => version.hasIndicator) && { hasIndicator: true }),
  };
}

function mergeDerivedTerm(versions: Variable[], weights: readonly number[]): Variable {
  const [{ name, factors = [] }] = versions;
  const isImputed = versions.some((version) => version.isImputed);
  const quantilesByInput = Map.groupBy(
    versions.flatMap(({ inputQuantiles = [] }, k) => inputQuantiles.map((entry) => ({ ...entry, weight: weights[k] }))),
    (entry) => entry.name,
  );
  return {
    name,
    factors: factors.map((_, k) =>
      mergeFactors(
        versions.map((version) => version.factors![k]),
        weights,
        isImputed,
      ),
    ),
    inputQuantiles: Array.from(quantilesByInput, ([input, parts]) => ({
      name: input,
      quantiles: mergeQuantiles(parts),
    })),
    ...(isImputed && { isImputed }),
  };
}

/**
 * Returns the factor with the levels of all `versions`, and their weighted means.
 *
 * @param isImputed Whether the means were imputed in some rows, so that the versions must agree on them.
 */
function mergeFactors(versions: readonly Factor[], weights: readonly number[], isImputed: boolean): Factor {
  const [first] = versions;
  const createError = (
    subject: string,
    advice = "Summarize the other parts with the first summary as termsFrom.",
  ): InputError => new InputError(`The summaries differ in the ${subject} of ${quote(first.name)}. ${advice}`);
  const agreeOn = (getProperty: (factor: Factor) => unknown): boolean =>
    new Set(versions.map((version) => JSON.stringify(getProperty(version)))).size === 1;
  if (!agreeOn(({ kind, inputs }) => [kind, inputs.map(({ name, type, unit }) => [name, type, unit])])) {
    throw createError("column types or units", "Write the column in the same way in every part.");
  }
  if (!agreeOn((factor) => "knots" in factor && factor.knots)) throw createError("knots");
  if (!agreeOn((factor) => "center" in factor && factor.center)) throw createError("center");

  const merged = mergeLevels(versions);
  const meansByName = versions.map(
    (version) => new Map(listFactorColumns(version, true).map(({ name, index }) => [name, version.means[index]])),
  );
  const totalWeight = weights.reduce((total, weight) => total + weight);
  const means = listFactorColumns(merged, true).map(({ name }) => {
    const values = meansByName.map((byName) => byName.get(name) ?? 0);
    const differences = values.map((value) => value - values[0]);
    if (isImputed && differences.some((difference) => Math.abs(difference) > MEAN_TOLERANCE * Math.abs(values[0]))) {
      throw createError("imputed means");
    }
    return values[0] + differences.reduce((total, difference, k) => total + weights[k] * difference, 0) / totalWeight;
  });
  return { ...merged, means };
}

/** Returns the first of `versions`, which have one kind, with the levels of all. */
export function mergeLevels(versions: readonly Factor[]): Factor {
  const [first] = versions;
  if (first.kind === "date") {
    const allParts = versions.flatMap((version) => (version.kind === "date" ? version.parts : []));
    const parts = (Object.keys(CALENDAR_LEVELS) as CalendarPart[]).flatMap((part) => {
      const observed = new Set(allParts.flatMap((entry) => (entry.part === part ? entry.levels : [])));
      return observed.size > 0 ? { part, levels: CALENDAR_LEVELS[part].filter((level) => observed.has(level)) } : [];
    });
    return { ...first, parts };
  }
  if (!("levels" in first)) return first;
  const levels = [...new Set(versions.flatMap((version) => ("levels" in version ? version.levels : [])))];
  if (first.kind === "missing") return { ...first, levels };
  const [missingLevel] = versions.flatMap((version) => ("missingLevel" in version && version.missingLevel) || []);
  return {
    ...first,
    levels: orderLevels(levels, first.levelOrder, missingLevel).levels ?? [],
    ...(missingLevel && { missingLevel }),
  };
}
