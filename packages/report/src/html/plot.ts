import * as Plot from "@observablehq/plot";
import { dom } from "#dom";
import type { Figure, Layer, Point } from "../figures/figure.js";
import { createScale, thinTicks, type Scale, type Tick } from "./axes.js";
import { renderBadge } from "./blocks.js";
import { abbreviateLabels, measureWidestText } from "./labels.js";
import { html, Markup, truncateText } from "./markup.js";

// Dimensions in pixels. The width fits a phone screen; wider pages use two columns.
const WIDTH = 430;
const HEIGHT = 290;
const ROW_HEIGHT = 22;
const LABEL_HEIGHT = 15;
const MAX_END_LABEL_WIDTH = 150;
const MARGINS = { top: 28, right: 20, bottom: 42 };

const MAX_TOOLTIP_LENGTH = 500;
const AXIS_OPTIONS = { text: "label", labelArrow: "none" } as const;

export function renderFigure(figure: Figure): Markup {
  const legend = figure.layers
    .filter((layer) => layer.name !== undefined && isVisible(layer))
    .map(
      (layer) =>
        html`<li>
          <i class="${layer.kind} ${layer.basis}" style="color: var(--${layer.colour})"></i>${layer.name}
          ${renderBadge(layer)}
        </li>`,
    );
  return html`<figure>
    <h3>${figure.title}</h3>
    ${renderSvg(figure)}
    <ul class="legend">
      ${legend}
    </ul>
    <figcaption>${figure.reading}</figcaption>
  </figure>`;
}

function renderSvg(figure: Figure): Markup {
  const x = createScale(figure, "x");
  const y = createScale(figure, "y");
  const categoryCount = figure.y.categories?.length;
  const height = categoryCount === undefined ? HEIGHT : categoryCount * ROW_HEIGHT + MARGINS.top + MARGINS.bottom;
  const endLabels = layoutEndLabels(figure.layers, y, height - MARGINS.top - MARGINS.bottom);
  const measureLabels = (items: Array<{ label: string }>): number => measureWidestText(items.map(({ label }) => label));
  const tickOverhang = measureLabels(x.ticks) / 2;
  const marginLeft = Math.max(measureLabels(y.ticks) + 14, tickOverhang);
  const marginRight = Math.max(MARGINS.right, tickOverhang, measureLabels(endLabels) + 8);
  // The label of the x axis is centered on the frame.
  const [xLabel] = abbreviateLabels([figure.x.label], WIDTH - Math.abs(marginLeft - marginRight));
  const [yLabel] = abbreviateLabels([figure.y.label], WIDTH - 8);
  const svg = Plot.plot({
    document: dom,
    className: "plot",
    ariaLabel: figure.title,
    width: WIDTH,
    height,
    marginTop: MARGINS.top,
    marginBottom: MARGINS.bottom,
    marginLeft,
    marginRight,
    x: { type: x.type, reverse: x.reverse, domain: x.domain },
    y: { type: y.type, reverse: y.reverse, domain: y.domain },
    marks: [
      Plot.gridY(y.ticks, { y: "value" }),
      Plot.axisX(thinTicks(x, WIDTH - marginLeft - marginRight), {
        ...AXIS_OPTIONS,
        x: "value",
        label: xLabel,
        labelAnchor: "center",
      }),
      Plot.axisY(y.ticks, { ...AXIS_OPTIONS, y: "value", title: formatTooltip, label: yLabel, labelAnchor: "top" }),
      figure.layers.filter(isVisible).map((layer) => createMarks(layer, figure.y.domain !== undefined)),
      Plot.text(endLabels, {
        y: "value",
        text: "label",
        title: formatTooltip,
        fill: "fill",
        frameAnchor: "right",
        textAnchor: "start",
        dx: 5,
      }),
    ],
  });
  // Remove the per-plot style element: REPORT_STYLE covers all plots.
  svg.querySelector("style")?.remove();
  svg.setAttribute("role", "img");
  return new Markup(svg.outerHTML);
}

function isFinitePoint({ x, y }: Point): boolean {
  return Number.isFinite(x) && Number.isFinite(y);
}

function isVisible(layer: Layer): boolean {
  if (layer.kind === "vertical") return Number.isFinite(layer.x);
  if (layer.kind === "horizontal") return Number.isFinite(layer.y);
  return !("points" in layer) || layer.points.some(isFinitePoint);
}

function createMarks(layer: Layer, clip: boolean): Plot.Markish {
  const color = `var(--${layer.colour})`;
  const isEstimate = layer.basis === "estimate";
  const stroke = {
    stroke: color,
    strokeWidth: layer.colour === "grey" ? 1 : 2,
    strokeDasharray: isEstimate ? "4 5" : undefined,
    clip,
  };
  const xy = { x: "x", y: "y" };
  switch (layer.kind) {
    case "line":
      return Plot.line(layer.points, { ...xy, ...stroke });
    case "band":
      return [
        Plot.areaY(layer.ranges, {
          x: "x",
          y1: "lower",
          y2: "upper",
          fill: color,
          fillOpacity: isEstimate ? 0.08 : 0.22,
          clip,
        }),
        ["lower", "upper"].map((y) => Plot.line(layer.ranges, { x: "x", y, ...stroke, strokeWidth: 1 })),
      ];
    case "dots":
      return Plot.dot(layer.points, { ...xy, r: 4.5, stroke: color, fill: isEstimate ? "none" : color });
    case "cloud":
      return Plot.dot(layer.points, { ...xy, r: 2, fill: color, fillOpacity: layer.points.length > 300 ? 0.4 : 0.7 });
    case "bars":
      return Plot.ruleY(layer.points, { y: "y", x1: 0, x2: "x", stroke: color, strokeWidth: ROW_HEIGHT - 8 });
    case "columns":
      return Plot.rect(layer.bins, {
        x1: "from",
        x2: "to",
        y1: 0,
        y2: "height",
        fill: color,
        fillOpacity: 0.4,
        insetLeft: 1,
      });
    case "vertical":
      return Plot.ruleX([layer.x], { ...stroke, strokeWidth: Math.min(stroke.strokeWidth, 1.5) });
    case "horizontal":
      return Plot.ruleY([layer.y], { ...stroke, strokeWidth: Math.min(stroke.strokeWidth, 1.5) });
  }
}

function formatTooltip({ name }: Tick): string | undefined {
  return name && truncateText(name, MAX_TOOLTIP_LENGTH);
}

/** Positions the labels at the ends of lines, with the minimum vertical spacing that prevents overlap. */
function layoutEndLabels(layers: Layer[], { domain }: Scale, height: number): Array<Tick & { fill: string }> {
  const lines = layers.filter((layer) => layer.kind === "line").filter(({ endLabel }) => endLabel !== undefined);
  const names = lines.map(({ endLabel }) => endLabel!);
  const labels = abbreviateLabels(names, MAX_END_LABEL_WIDTH)
    .map((label, i) => ({ value: lines[i].points.at(-1)!.y, label, name: names[i], fill: `var(--${lines[i].colour})` }))
    .sort((a, b) => a.value - b.value);
  const minSpacing = ((domain[1] - domain[0]) * LABEL_HEIGHT) / height;
  for (let i = 1; i < labels.length; i++) labels[i].value = Math.max(labels[i].value, labels[i - 1].value + minSpacing);
  for (let i = labels.length - 1; i >= 0; i--)
    labels[i].value = Math.min(labels[i].value, labels[i + 1] ? labels[i + 1].value - minSpacing : domain[1]);
  return labels;
}
