import {
  countRows,
  createUniformRows,
  gather,
  maxAbs,
  range,
  type RowMatrix,
  scale,
  selectRows,
  stackRows,
  UNIT_ROUNDOFF,
} from "@tightfit/linalg/internal";

/** The permitted violation of a constraint that couples coefficients, relative to their magnitude. Bounds are exact. */
export const FEASIBILITY_TOLERANCE = 1e-11;

/**
 * A sum of hinges. Row a contributes the maximum of u (a'b − offset) over u from minSlope to maxSlope. The slopes −w and
 * w give w |a'b|; an infinite maxSlope requires a'b ≤ offset, and an infinite minSlope a'b ≥ offset.
 */
export interface Hinges {
  matrix: RowMatrix;
  offsets: Float64Array;
  minSlopes: Float64Array;
  maxSlopes: Float64Array;
}

/** h(b) = hinges + Σ groupWeights ‖b_g‖₂ + Σ (ridge b / 2 + tilt) b, as the interior-point method takes it. */
export interface ConicForm extends Hinges {
  /** The column indices of each row are a group's members. Groups may overlap. */
  groups: RowMatrix;
  groupWeights: Float64Array;
  ridge: Float64Array;
  tilt: Float64Array;
}

/** Completes `parts` with zeros, and drops the hinges and groups that are identically 0. */
export function createConicForm(columnCount: number, parts: Partial<ConicForm> = {}): ConicForm {
  const [noRows, noValues] = [createUniformRows(0, 0), new Float64Array(0)];
  const { matrix = noRows, offsets = noValues, minSlopes = noValues, maxSlopes = noValues } = parts;
  const { groups = noRows, groupWeights = noValues } = parts;
  const keptRows = range(offsets.length).filter((r) => minSlopes[r] < maxSlopes[r]);
  const keptGroups = range(groupWeights.length).filter(
    (g) => groupWeights[g] > 0 && groups.starts[g + 1] > groups.starts[g],
  );
  const hinges = { matrix, offsets, minSlopes, maxSlopes };
  return {
    ...(keptRows.length < offsets.length ? selectHinges(hinges, keptRows) : hinges),
    groups: selectRows(groups, keptGroups),
    groupWeights: gather(groupWeights, keptGroups),
    ridge: parts.ridge ?? new Float64Array(columnCount),
    tilt: parts.tilt ?? new Float64Array(columnCount),
  };
}

export function selectHinges({ matrix, offsets, minSlopes, maxSlopes }: Hinges, rows: Int32Array): Hinges {
  return {
    matrix: selectRows(matrix, rows),
    offsets: gather(offsets, rows),
    minSlopes: gather(minSlopes, rows),
    maxSlopes: gather(maxSlopes, rows),
  };
}

/** Creates hinges that all have the same slopes and offset. */
export function createHinges(matrix: RowMatrix, minSlope: number, maxSlope: number, offset = 0): Hinges {
  const fill = (value: number): Float64Array => new Float64Array(countRows(matrix)).fill(value);
  return { matrix, offsets: fill(offset), minSlopes: fill(minSlope), maxSlopes: fill(maxSlope) };
}

/** Creates the constraints lower ≤ A b ≤ upper, with one hinge for each equality or finite bound. */
export function createBoundHinges(matrix: RowMatrix, lower: Float64Array, upper: Float64Array): Hinges {
  const lowerRows = range(lower.length).filter((r) => lower[r] > -Infinity);
  const upperRows = range(upper.length).filter((r) => upper[r] < Infinity && upper[r] !== lower[r]);
  return stackHinges([
    {
      ...createHinges(selectRows(matrix, lowerRows), -Infinity, 0),
      offsets: gather(lower, lowerRows),
      maxSlopes: Float64Array.from(lowerRows, (r) => (lower[r] === upper[r] ? Infinity : 0)),
    },
    { ...createHinges(selectRows(matrix, upperRows), 0, Infinity), offsets: gather(upper, upperRows) },
  ]);
}

function concatenate(vectors: Float64Array[]): Float64Array {
  const result = new Float64Array(vectors.reduce((total, { length }) => total + length, 0));
  vectors.reduce((offset, vector) => (result.set(vector, offset), offset + vector.length), 0);
  return result;
}

export function stackHinges(parts: readonly Hinges[]): Hinges {
  return {
    matrix: stackRows(parts.map(({ matrix }) => matrix)),
    offsets: concatenate(parts.map(({ offsets }) => offsets)),
    minSlopes: concatenate(parts.map(({ minSlopes }) => minSlopes)),
    maxSlopes: concatenate(parts.map(({ maxSlopes }) => maxSlopes)),
  };
}

export function addForms(forms: readonly ConicForm[]): ConicForm {
  const addField = (name: "ridge" | "tilt"): Float64Array =>
    forms.map((form) => form[name]).reduce((total, field) => total.map((value, j) => value + field[j]));
  return {
    ...stackHinges(forms),
    groups: stackRows(forms.map(({ groups }) => groups)),
    groupWeights: concatenate(forms.map(({ groupWeights }) => groupWeights)),
    ridge: addField("ridge"),
    tilt: addField("tilt"),
  };
}

/** Returns the form of multiplier · h. It has the same rows, so at 0 it must go through `createConicForm`. */
export function multiplyForm(form: ConicForm, multiplier: number): ConicForm {
  if (multiplier === 1) return form;
  const multiplySlope = (slope: number): number => (Number.isFinite(slope) ? multiplier * slope : slope);
  return {
    ...form,
    minSlopes: form.minSlopes.map(multiplySlope),
    maxSlopes: form.maxSlopes.map(multiplySlope),
    groupWeights: scale(form.groupWeights, multiplier),
    ridge: scale(form.ridge, multiplier),
    tilt: scale(form.tilt, multiplier),
  };
}

/** Returns the form of b ↦ h(b[columns]) on `columnCount` coefficients. */
export function embedForm(form: ConicForm, columns: Int32Array, columnCount: number): ConicForm {
  const embedRows = (rows: RowMatrix): RowMatrix => ({ ...rows, indices: rows.indices.map((j) => columns[j]) });
  return {
    ...form,
    matrix: embedRows(form.matrix),
    groups: embedRows(form.groups),
    ridge: scatter(form.ridge, columns, new Float64Array(columnCount)),
    tilt: scatter(form.tilt, columns, new Float64Array(columnCount)),
  };
}

/** Writes `values[i]` to `out[indices[i]]`, and returns `out`. */
export function scatter(values: Float64Array, indices: Int32Array, out: Float64Array): Float64Array {
  for (let i = 0; i < indices.length; i++) out[indices[i]] = values[i];
  return out;
}

/**
 * Returns a'b − offset for each hinge. A value is replaced by 0 if it is within the rounding error of computing it, or
 * within the feasibility tolerance for the rows in `scope`: violated constraints, or all.
 */
export function computeHingeArguments(hinges: Hinges, b: Float64Array, scope: "constraints" | "all"): Float64Array {
  const { offsets, minSlopes, maxSlopes } = hinges;
  const { starts, indices, values } = hinges.matrix;
  const magnitude = maxAbs(b);
  const results = new Float64Array(offsets.length);
  for (let r = 0, k = 0; r < offsets.length; r++) {
    let total = -offsets[r];
    let absoluteTotal = 0;
    let rowNorm = 0;
    for (; k < starts[r + 1]; k++) {
      total += values[k] * b[indices[k]];
      absoluteTotal += Math.abs(values[k] * b[indices[k]]);
      rowNorm += Math.abs(values[k]);
    }
    const isTolerant = scope === "all" || !Number.isFinite(total > 0 ? maxSlopes[r] : minSlopes[r]);
    const tolerance = isTolerant ? FEASIBILITY_TOLERANCE * rowNorm * magnitude : 4 * UNIT_ROUNDOFF * absoluteTotal;
    if (!(Math.abs(total) <= tolerance)) results[r] = total;
  }
  return results;
}

export function computeGroupNorms({ starts, indices }: RowMatrix, b: Float64Array): Float64Array {
  const norms = new Float64Array(starts.length - 1);
  for (let g = 0, k = 0; g < norms.length; g++) {
    let total = 0;
    for (; k < starts[g + 1]; k++) total += b[indices[k]] ** 2;
    norms[g] = Math.sqrt(total);
  }
  return norms;
}

export function evaluateForm(form: ConicForm, b: Float64Array): number {
  const { minSlopes, maxSlopes, groupWeights, ridge, tilt } = form;
  const hingeArguments = computeHingeArguments(form, b, "constraints");
  let total = computeGroupNorms(form.groups, b).reduce((sum, norm, g) => sum + groupWeights[g] * norm, 0);
  for (let r = 0; r < hingeArguments.length; r++) {
    const argument = hingeArguments[r];
    if (argument !== 0) total += argument * (argument > 0 ? maxSlopes[r] : minSlopes[r]);
  }
  for (let j = 0; j < b.length; j++) total += (tilt[j] + (ridge[j] * b[j]) / 2) * b[j];
  return total;
}
