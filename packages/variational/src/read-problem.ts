import { InputError } from "@tightfit/core";
import { findNearestName, formatValue, validateKeys, validatePositive } from "@tightfit/core/internal";
import { denseDesign } from "@tightfit/linalg";
import { toFiniteVector } from "@tightfit/linalg/internal";
import { type Penalty, penaltyFromSpec } from "@tightfit/penalties";
import type { CurveProblem } from "./noise-bounds.js";

export interface ReadOptions {
  /** Called if the problem gives `sigma` in place of `noise`. */
  drawNoise: (rowCount: number, sigma: number) => Float64Array;
}

const FIELDS = ["design", "target", "noise", "sigma", "penalty"];
const FIELDS_HINT = 'A problem has "design", "target", "penalty", and "noise" or "sigma".';

/** Builds a problem from parsed JSON: `{design, target, noise | sigma, penalty}`, with the design as a list of rows. */
export function readCurveProblem(json: unknown, options: ReadOptions): CurveProblem {
  validateKeys("readCurveProblem", options, ["drawNoise"]);
  if (typeof json !== "object" || json === null || Array.isArray(json)) {
    throw new InputError(`The problem is not a JSON object. ${FIELDS_HINT}`);
  }
  const fields = json as Record<string, unknown>;
  const unknown = Object.keys(fields).find((name) => !FIELDS.includes(name));
  if (unknown !== undefined) {
    const nearest = findNearestName(unknown, FIELDS);
    throw new InputError(
      `${formatValue(unknown)} is not a known field. ${nearest ? `Did you mean "${nearest}"?` : FIELDS_HINT}`,
    );
  }
  const missing = ["design", "target", "penalty"].find((name) => fields[name] === undefined);
  if (missing) throw new InputError(`"${missing}" is missing. ${FIELDS_HINT}`);
  if ((fields.noise === undefined) === (fields.sigma === undefined)) {
    throw new InputError('Give exactly one of "noise" (a value for each row) and "sigma" (to draw Gaussian noise).');
  }

  const rows = readRows(fields.design);
  const columnCount = rows[0].length;
  const target = readList("target", fields.target, columnCount, "the design has that many columns");
  const penalty = readPenalty("penalty", fields.penalty, columnCount);
  if (fields.sigma !== undefined) validatePositive("sigma", fields.sigma);
  const noise =
    fields.noise === undefined
      ? options.drawNoise(rows.length, fields.sigma as number)
      : readList("noise", fields.noise, rows.length, "the design has that many rows");
  return { design: denseDesign(rows), target, noise, penalty };
}

function readRows(design: unknown): number[][] {
  if (!Array.isArray(design) || !Array.isArray(design[0]) || design[0].length === 0) {
    throw new InputError("design must be a list of rows, each a list of numbers, such as [[1, 0], [0, 1]].");
  }
  const columnCount = design[0].length;
  design.forEach((row, i) => readList(`design[${i}]`, row, columnCount, "design[0] has that many"));
  return design;
}

function readList(path: string, values: unknown, length: number, reason: string): Float64Array {
  if (Array.isArray(values) && values.length !== length) {
    throw new InputError(`${path} has length ${values.length}, but needs ${length}: ${reason}.`);
  }
  return toFiniteVector(path, values as number[]);
}

function readPenalty(path: string, spec: unknown, columnCount: number): Penalty {
  if (Array.isArray(spec)) spec.forEach((term, i) => readPenalty(`${path}[${i}]`, term, columnCount));
  try {
    const penalty = penaltyFromSpec(spec);
    penalty.checkLength(columnCount);
    return penalty;
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.problem}`, error.remedies) : error;
  }
}
