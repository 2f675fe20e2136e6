// A VitePress data loader: runs the samples of guide/examples.md when the site is built, and plots their variables.
import { readFileSync } from "node:fs";
import type { DenoiseResult, FitResult } from "@tightfit/regression";
import { denoiseFigures, reportFragment, type Figure, type Point } from "@tightfit/report/html";

interface ExamplePlots {
  trend: string;
  image: string;
  constrained: string;
}

// VitePress replaces this module by the result of `load`.
declare const data: ExamplePlots;
export { data };

const GRAY_LEVEL_COUNT = 32;

export default {
  watch: ["../guide/examples.md"],
  async load([pagePath]: string[]): Promise<ExamplePlots> {
    const samples = readFileSync(pagePath, "utf8").matchAll(/^```js\n(.*?)^```/gms);
    const [trend, image, constrained] = Array.from(samples, ([, code]) => code);
    return {
      trend: plotTrend(await runSample(trend, "result, day, truth")),
      image: plotImages(await runSample(image, "size, truth, noisy, denoised")),
      constrained: plotShares(await runSample(constrained, "shares, leastSquares, constrained")),
    };
  },
};

/** Runs `code` without its output, and returns the variables that `exportList` names. */
async function runSample<Variables>(code: string, exportList: string): Promise<Variables> {
  const source = code
    .replace('"tightfit"', JSON.stringify(import.meta.resolve("tightfit")))
    .replace(/^console\..*/gm, "");
  return (await import(
    `data:text/javascript,${encodeURIComponent(`${source}export { ${exportList} };`)}`
  )) as Variables;
}

/** Renders the figures of a report without its title and verdict. */
function renderFigures(figures: Figure[]): string {
  const markup = reportFragment({ title: "", verdict: { tone: "neutral", text: "" }, blocks: [] }, figures);
  return markup.slice(markup.indexOf('<div class="figures">'));
}

function plotTrend({ result, day, truth }: { result: DenoiseResult; day: number[]; truth: number[] }): string {
  const [series, , selection] = denoiseFigures(result);
  const points = day.map((x, index) => ({ x, y: truth[index] })).sort((a, b) => a.x - b.x);
  series.layers.splice(1, 0, { kind: "line", points, colour: "orange", name: "true trend" });
  return renderFigures([series, selection]);
}

function plotImages({
  size,
  truth,
  noisy,
  denoised,
}: { size: number } & Record<"truth" | "noisy" | "denoised", number[]>): string {
  const figures = Object.entries({ "True image": truth, "With noise": noisy, Denoised: denoised }).map(
    ([caption, pixels]) => `<figure>${renderImage(pixels, size, caption)}<figcaption>${caption}</figcaption></figure>`,
  );
  return `<div style="display: grid; grid-template-columns: repeat(3, 1fr); gap: 0.75rem">${figures.join("")}</div>`;
}

/** Renders values from 0 (black) to 1 (white), with one SVG path for each gray level. */
function renderImage(pixels: number[], size: number, label: string): string {
  const maxLevel = GRAY_LEVEL_COUNT - 1;
  const getLevel = (pixel: number): number => Math.round(maxLevel * Math.min(1, Math.max(0, pixels[pixel])));
  const paths = Array.from(Map.groupBy(pixels.keys(), getLevel), ([level, indices]) => {
    const segments = indices.map((pixel) => `M${pixel % size} ${Math.floor(pixel / size)}h1`);
    return `<path stroke="hsl(0 0% ${Math.round((100 * level) / maxLevel)}%)" d="${segments.join("")}"/>`;
  });
  return `<svg viewBox="0 -0.5 ${size} ${size}" shape-rendering="crispEdges" role="img" aria-label="${label}">${paths.join("")}</svg>`;
}

function plotShares({
  shares,
  leastSquares,
  constrained,
}: { shares: Record<string, number> } & Record<"leastSquares" | "constrained", FitResult>): string {
  const names = Object.keys(shares);
  const toPoints = (values: Record<string, number>): Point[] => names.map((name, y) => ({ x: values[name], y }));
  return renderFigures([
    {
      title: "The fund's shares",
      reading:
        "Least squares gives some negative shares. The constrained fit has none, and is closer to the truth overall.",
      x: { label: "share of the fund" },
      y: { label: "asset", categories: names },
      layers: [
        { kind: "bars", points: toPoints(shares), colour: "grey", name: "true share" },
        { kind: "vertical", x: 0, colour: "grey" },
        { kind: "dots", points: toPoints(leastSquares.coefficients), colour: "red", name: "least squares" },
        { kind: "dots", points: toPoints(constrained.coefficients), colour: "blue", name: "constrained" },
      ],
    },
  ]);
}
