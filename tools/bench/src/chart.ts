import { formatNumber } from "./format.js";
import type { PageSection } from "./results.js";

const WIDTH = 760;
const ROW_HEIGHT = 20;
const TOP_MARGIN = 56;
const PLOT = { left: 370, right: 640 };
/** The logarithmic axis. A bar beyond either end is clipped, and its label gives the value. */
const TICKS = [0.1, 1, 10, 100];

// The background is opaque, so the chart is legible even if the page's theme differs from the system's.
const STYLE = `svg { --background: #fff; --text: #24292f; --grid: #d0d7de; --met: #0969da; --missed: #bc4c00; font: 12px system-ui, sans-serif }
@media (prefers-color-scheme: dark) { svg { --background: #1b1b1f; --text: #dfdfd6; --grid: #44444c; --met: #58a6ff; --missed: #f0883e } }
text { fill: var(--text) } line { stroke: var(--grid) } .background { fill: var(--background) }
.met { fill: var(--met) } .missed { fill: var(--missed) } .target { stroke: var(--text); stroke-width: 2 }`;

function getPosition(speedup: number): number {
  const fraction = Math.log(speedup / TICKS[0]) / Math.log(TICKS.at(-1)! / TICKS[0]);
  return Math.round(PLOT.left + Math.min(1, Math.max(0, fraction)) * (PLOT.right - PLOT.left));
}

function renderText(x: number, y: number, text: string, attributes = ""): string {
  return `<text x="${x}" y="${y}" ${attributes}>${text.replaceAll("`", "").replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</text>`;
}

/** Draws each row's speedup over its best peer as a bar from 1×, with a mark at its target. */
export function renderChart(sections: PageSection[]): string {
  const elements: string[] = [];
  let y = TOP_MARGIN;
  for (const { title, rows } of sections) {
    if (!rows.some(({ speedup }) => speedup)) continue;
    elements.push(renderText(8, (y += ROW_HEIGHT + 4), title, 'font-weight="bold"'));
    for (const { task, speedup, isMet } of rows) {
      if (!speedup) continue;
      y += ROW_HEIGHT;
      const [origin, end, target] = [1, speedup.value, speedup.target].map(getPosition);
      const label = `${speedup.bound ? `${speedup.bound} ` : ""}${formatNumber(speedup.value)}×${isMet ? "" : ", missed"}`;
      elements.push(
        renderText(16, y, task),
        `<rect class="${isMet ? "met" : "missed"}" x="${Math.min(origin, end)}" y="${y - 10}" width="${Math.max(1, Math.abs(end - origin))}" height="12"/>`,
        `<line class="target" x1="${target}" x2="${target}" y1="${y - 12}" y2="${y + 4}"/>`,
        renderText(Math.max(end, target) + 6, y, label),
      );
    }
  }
  const height = y + ROW_HEIGHT;
  const axis = TICKS.flatMap((tick) => [
    `<line x1="${getPosition(tick)}" x2="${getPosition(tick)}" y1="${TOP_MARGIN}" y2="${height - 8}"/>`,
    renderText(getPosition(tick), TOP_MARGIN - 6, `${tick}×`, 'text-anchor="middle"'),
  ]);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img">`,
    `<title>tightfit's speedup over the best peer</title>`,
    `<style>${STYLE}</style>`,
    `<rect class="background" width="${WIDTH}" height="${height}" rx="6"/>`,
    renderText(8, 22, "Speedup over the best peer. Right of 1×, tightfit is faster. The vertical mark is the target."),
    ...axis,
    ...elements,
    "</svg>\n",
  ].join("\n");
}
