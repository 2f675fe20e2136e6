import { writeFileSync } from "node:fs";
import { Sampler } from "@tightfit/testing";
import type { Matrix } from "./matrix.js";

const NUMERIC_COLUMN_COUNT = 5;

/** Writes a dense matrix with the columns x1, x2, ..., followed by `y` if it is given. Returns `file`. */
export function writeMatrixCsv(file: string, x: Matrix, y?: Float64Array): string {
  const names = Array.from({ length: x.columns }, (_, j) => `x${j + 1}`);
  const lines = Array.from({ length: x.rows }, (_, i) => {
    const values = names.map((_name, j) => x.values[j * x.rows + i]);
    return (y ? [...values, y[i]] : values).map((value) => value.toFixed(4)).join();
  });
  writeFileSync(file, [(y ? [...names, "y"] : names).join(), ...lines].join("\n"));
  return file;
}

/**
 * Writes five numeric columns, a `category` whose levels all occur, and `y`. Every tenth level has an effect.
 *
 * @param otherLevelCounts Of further categories, whose levels are drawn at random and all have effects.
 */
export function writeCategoryCsv(
  file: string,
  rowCount: number,
  levelCount: number,
  otherLevelCounts: number[] = [],
): string {
  const random = new Sampler(1);
  const effects = random.normals(levelCount, 2).map((effect, level) => (level % 10 === 0 ? effect : 0));
  const otherEffects = otherLevelCounts.map((count) => random.normals(count));
  const lines = random.permutation(rowCount).map((index) => {
    const level = index % levelCount;
    const values = random.normals(NUMERIC_COLUMN_COUNT);
    const otherLevels = otherLevelCounts.map((count) => random.integer(0, count - 1));
    const otherEffect = otherLevels.reduce((total, otherLevel, k) => total + otherEffects[k][otherLevel], 0);
    const response = values[0] - values[1] + effects[level] + otherEffect + random.normal();
    const labels = [level, ...otherLevels].map((value) => `level${value}`);
    return [...labels, ...[...values, response].map((value) => value.toFixed(4))].join();
  });
  const categories = ["category", ...otherLevelCounts.map((_, k) => `category${k + 2}`)];
  const names = Array.from({ length: NUMERIC_COLUMN_COUNT }, (_, j) => `x${j + 1}`);
  writeFileSync(file, `${[[...categories, ...names, "y"].join(), ...lines].join("\n")}\n`);
  return file;
}

/** Writes 100 rows of 8 correlated predictors and `y`. */
export function writeSmallCsv(file: string): string {
  const lines = new Sampler(1).rows(100, 9, 0.7).map((row) => row.map((value) => value.toFixed(4)).join());
  writeFileSync(file, ["a,b,c,d,e,f,g,h,y", ...lines].join("\n"));
  return file;
}
