// The fit to all rows at each cross-validated lambda.
import { InputError } from "@tightfit/core";
import type { ScaledData } from "@tightfit/preprocessing/internal";
import { solvePath, type Path, type PathOptions } from "@tightfit/solvers";
import type { Problem } from "../problem/problem.js";
import { getUnconvergedGap, MAX_RELATIVE_GAP } from "./accuracy.js";
import { findMinErrorPoint, type CurvePoint } from "./curve.js";

export interface SolvedPath {
  lambdas: number[];
  /** The penalized solutions. */
  solutions: Path;
  /** The relative duality gap that they were solved to, or undefined if they are exact. */
  tolerance: number | undefined;
}

/** Solves all rows along `curve`, without the lambdas whose solution on a fold or on all rows is too inaccurate. */
export function solveAccuratePath(
  problem: Problem,
  allRows: ScaledData,
  curve: CurvePoint[],
  options: Pick<PathOptions, "tolerance" | "compress" | "onProgress">,
): { curve: CurvePoint[]; path: SolvedPath } {
  const { design, response } = allRows;
  const lambdas = listLambdas(curve);
  const multipliers = lambdas.map((lambda) => problem.multiplier(lambda));
  const solutions = solvePath(design, response, problem.penalty, multipliers, {
    ...options,
    onProgress: (progress) => options.onProgress?.({ ...progress, stage: "fitting all rows" }),
  });
  const gaps = new Map(
    lambdas.map((lambda, index) => [lambda, getUnconvergedGap(solutions.sparseAt(index), response)]),
  );
  const accurateCurve = curve.filter(
    ({ lambda, unconvergedGap }) => Math.max(unconvergedGap, gaps.get(lambda)!) <= MAX_RELATIVE_GAP,
  );
  if (accurateCurve.length === curve.length)
    return { curve, path: { lambdas, solutions, tolerance: options.tolerance } };
  if (accurateCurve.length > 0) return solveAccuratePath(problem, allRows, accurateCurve, options);
  throw new InputError(
    `No fit could be certified at any lambda from ${lambdas[0]} down. Nearly dependent columns, or columns in very ` +
      "different units, are the usual cause: rescale them, or increase lambda.",
  );
}

/** Returns a note if `curve` lacks lambdas of `fullCurve`, or has its least error at an end. */
export function describeCurveEnds(
  fullCurve: CurvePoint[],
  curve: CurvePoint[],
  { lambdas, solutions }: SolvedPath,
  isListGiven: boolean,
): string[] {
  const allLambdas = listLambdas(fullCurve);
  const omitted = [...new Set(allLambdas).difference(new Set(lambdas))];
  if (omitted.length > 0) {
    return [
      `${omitted.length} of the ${allLambdas.length} lambdas were left out, from ${omitted[0].toPrecision(3)} down, ` +
        "because the columns are too nearly dependent to certify their fits.",
    ];
  }
  const { lambda, gamma } = findMinErrorPoint(curve);
  const isAtEnd = lambda === lambdas.at(-1) && lambda > 0;
  const isAtStart = lambda === lambdas[0] && gamma === 1 && solutions.sparseAt(0).support.length > 0;
  if (lambdas.length === 1 || !(isAtEnd || (isListGiven && isAtStart))) return [];
  if (!isListGiven)
    return ["The error was still falling at the smallest lambda tried: the columns fit the response almost exactly."];
  const [end, direction] = isAtEnd ? ["smallest", "smaller"] : ["largest", "larger"];
  return [`The ${end} lambda on the list had the least error, so a ${direction} one may do better.`];
}

function listLambdas(curve: CurvePoint[]): number[] {
  return [...new Set(curve.map(({ lambda }) => lambda))];
}
