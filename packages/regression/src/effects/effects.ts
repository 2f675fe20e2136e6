// Describes a fit by the table's own columns: one effect for each, and their interactions.
import { findSupport } from "@tightfit/linalg/internal";
import { computeFittedValues, type RowSample } from "@tightfit/preprocessing/internal";
import type { Problem } from "../problem/problem.js";
import { computeLevelEffect, computeNumericEffect, selectDefinedValues } from "./column-effect.js";
import { ColumnProfiles, computeMeanAbsoluteDeviation, type Distribution } from "./column-profiles.js";
import { listComponents, type Component } from "./components.js";
import { computeInteractionSize } from "./interaction.js";
import type { ColumnEffect, Effects, Interaction } from "./types.js";

/** @param coefficients One for each of `problem.columns`, in the table's units. */
export async function computeEffects(
  problem: Problem,
  coefficients: Float64Array,
  sample: RowSample,
): Promise<Effects> {
  const profiles = new ColumnProfiles(problem, sample);
  const components = await listComponents(profiles, coefficients);
  const readsByInput = Map.groupBy(
    components
      .filter(({ isSeparable }) => isSeparable)
      .flatMap((component) => Array.from(component.inputs.keys(), (input) => ({ input, component }))),
    ({ input }) => input,
  );
  const getReaders = (input: string): Component[] => readsByInput.get(input)!.map(({ component }) => component);
  const distributions = new Map<string, Distribution>();

  function getDistribution(input: string, column: number): Distribution {
    if (distributions.has(input)) return distributions.get(input)!;
    const distribution = profiles.getDistribution(input, column);
    if ("values" in distribution && distribution.extremes.length > 0) {
      // The quantiles of a streamed table are interpolated, but its extremes were observed.
      const values = selectDefinedValues(getReaders(input), input, distribution.values);
      distribution.values = values.length > 0 ? values : Float64Array.from(distribution.extremes);
    }
    distributions.set(input, distribution);
    return distribution;
  }

  function describeColumn(input: string): ColumnEffect | undefined {
    const readers = getReaders(input);
    const column = readers[0].inputs.get(input)!;
    const isEncoded = problem.columns[column] === input;
    const { meanAbsoluteDeviation = NaN, rowCount } = isEncoded ? profiles.getProfile(column) : {};
    const indicatorFields = rowCount === undefined ? {} : { rowCount };
    if (isEncoded && readers.length === 1 && readers[0].columns.length === 1 && readers[0].columns[0] === column) {
      const slope = coefficients[column];
      return { column: input, size: Math.abs(slope) * meanAbsoluteDeviation, kind: "line", slope, ...indicatorFields };
    }
    const distribution = getDistribution(input, column);
    if ("levels" in distribution) return computeLevelEffect(input, readers, distribution);
    const curves = problem.dataset.expansion?.curves.filter(([factor]) => problem.columns[factor?.column] === input);
    const knots = curves?.flatMap(([{ lower, upper }]) => [lower, upper]) ?? [];
    const effect = computeNumericEffect(input, readers, distribution, knots);
    return effect?.kind === "line" ? { ...effect, ...indicatorFields } : effect;
  }

  function describeInteraction(products: Component[]): Interaction {
    const inputs = [...products[0].inputs.keys()];
    const separable = products.filter(({ isSeparable }) => isSeparable);
    const marginals =
      separable.length > 0 &&
      inputs.map((input) => [input, getDistribution(input, separable[0].inputs.get(input)!)] as const);
    // The other products have no part in any column's own effect, so their sampled values give their size.
    const features = Int32Array.from(products.flatMap(({ isSeparable, columns }) => (isSeparable ? [] : columns)));
    const fit = { intercept: 0, features, coefficients: Float64Array.from(features, (j) => coefficients[j]) };
    return {
      columns: inputs,
      size:
        (marginals ? computeInteractionSize(separable, new Map(marginals)) : 0) +
        (features.length > 0 ? computeMeanAbsoluteDeviation(computeFittedValues(sample.design, fit)) : 0),
    };
  }

  const columnEffects = Array.from(readsByInput.keys(), describeColumn).filter((effect) => effect !== undefined);
  const productsByInputs = Map.groupBy(
    components.filter(({ inputs }) => inputs.size > 1),
    ({ inputs }) => JSON.stringify([...inputs.keys()].sort()),
  );
  return {
    columns: sortBySize(columnEffects),
    interactions: sortBySize(Array.from(productsByInputs.values(), describeInteraction)),
    coefficients: sortBySize(listReadableCoefficients(profiles, coefficients)),
  };
}

function listReadableCoefficients(profiles: ColumnProfiles, coefficients: Float64Array): Effects["coefficients"] {
  const { encoding, expansion } = profiles.problem.dataset;
  const { columns, features, variables } = encoding;
  if (expansion) return [];
  const isSplinePiece = (column: number): boolean =>
    variables[features[column].variable].factors?.some(({ kind }) => kind === "spline") ?? false;
  return Array.from(findSupport(coefficients))
    .filter((column) => !isSplinePiece(column))
    .map((column) => {
      const { meanAbsoluteDeviation, ...counts } = profiles.getProfile(column);
      return { name: columns[column], size: Math.abs(coefficients[column]) * meanAbsoluteDeviation, ...counts };
    });
}

function sortBySize<Item extends { size: number }>(items: Item[]): Item[] {
  return items.sort((a, b) => b.size - a.size);
}
