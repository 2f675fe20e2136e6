import { maxAbs, norm } from "@tightfit/linalg/internal";
import { createEmptyDomainError } from "../errors.js";
import type { TermSpec } from "../spec.js";
import { computeHingeArguments, type ConicForm, createConicForm, evaluateForm, multiplyForm } from "./form.js";
import { solveProx } from "./prox.js";

/** The slope that replaces a constraint in the search for the least violation, relative to the offsets. */
const ELASTIC_SLOPE = 1e8;

/** Throws an EmptyDomainError, which describes the largest violation, unless the constraints have a common point. */
export function validateFeasibility(form: ConicForm, terms: readonly TermSpec[]): void {
  const zeros = new Float64Array(form.tilt.length);
  if (evaluateForm(form, zeros) < Infinity) return;
  const domain = createConicForm(zeros.length, multiplyForm(form, 0));
  const isFeasible = (point: Float64Array): boolean => evaluateForm(domain, point) < Infinity;
  if (isFeasible(solveProx(domain, zeros, 1).coefficients)) return;

  const { matrix, offsets, minSlopes, maxSlopes } = domain;
  const rowNorms = offsets.map((_, r) => norm(matrix.values.subarray(matrix.starts[r], matrix.starts[r + 1])) || 1);
  const measureViolations = (point: Float64Array): Float64Array =>
    computeHingeArguments(domain, point, "all").map((x, r) =>
      (x > 0 ? maxSlopes : minSlopes)[r] === 0 ? 0 : x / rowNorms[r],
    );
  const unit = maxAbs(measureViolations(zeros));
  const limitSlope = (slope: number, r: number): number => (Math.sign(slope) * ELASTIC_SLOPE * unit) / rowNorms[r];
  const elastic = { ...domain, minSlopes: minSlopes.map(limitSlope), maxSlopes: maxSlopes.map(limitSlope) };
  const violations = measureViolations(solveProx(elastic, zeros, 1).coefficients);
  const maxViolation = maxAbs(violations);
  if (maxViolation === 0) return;
  const r = violations.findIndex((violation) => Math.abs(violation) === maxViolation);
  const relation = minSlopes[r] === 0 ? "≤" : maxSlopes[r] === 0 ? "≥" : "=";
  const entries = Array.from(
    matrix.indices.subarray(matrix.starts[r], matrix.starts[r + 1]),
    (j, k) => `${matrix.values[matrix.starts[r] + k]} b[${j}]`,
  );
  const sum = (entries.length > 4 ? [...entries.slice(0, 3), "…", entries.at(-1)] : entries).join(" + ") || "0";
  const distance = (maxViolation * rowNorms[r]).toPrecision(2);
  throw createEmptyDomainError(terms, `the closest ones violate ${sum} ${relation} ${offsets[r]} by ${distance}`);
}
