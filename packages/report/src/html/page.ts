import { createNoteBlocks, figurePlaceholder, type Block, type Report } from "../document.js";
import type { Figure } from "../figures/figure.js";
import type { FragmentOptions } from "./advice.js";
import { renderBlock } from "./blocks.js";
import { html, Markup } from "./markup.js";
import { renderFigure } from "./plot.js";
import { PAGE_STYLE, REPORT_STYLE } from "./style.js";

/** Renders a self-contained HTML page with no scripts and no network requests. */
export function toHtml(report: Report, figures: Figure[] = []): string {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'; img-src data:"
        />
        <link rel="icon" href="data:," />
        <title>${report.title}</title>
        ${new Markup(`<style>${PAGE_STYLE}${REPORT_STYLE}</style>`)}
      </head>
      <body>
        <main class="tightfit">${new Markup(reportFragment(report, figures))}</main>
      </body>
    </html>`.source;
}

/** Renders a report as an HTML fragment, for an element that {@link REPORT_STYLE} styles. */
export function reportFragment(report: Report, figures: Figure[] = [], options: FragmentOptions = {}): string {
  const { title, verdict } = report;
  const blocks = [...createNoteBlocks(report), ...addDefaultPlaceholder(report.blocks)];
  const sections = new Set(blocks.flatMap((block) => (block.kind === "plots" ? [block.section] : [])));
  const figuresBySection = Map.groupBy(figures, ({ section }) => (sections.has(section) ? section : undefined));
  const content = blocks.map((block) => {
    const sectionFigures = block.kind === "plots" && figuresBySection.get(block.section);
    return sectionFigures
      ? html`<div class="figures">${sectionFigures.map(renderFigure)}</div>`
      : renderBlock(block, options);
  });
  return html`<h1>${title}</h1>
    <p class="verdict ${verdict.tone}">${verdict.text}</p>
    ${content}`.source;
}

/** Adds a placeholder without a section after the first facts block, unless `blocks` has one. */
function addDefaultPlaceholder(blocks: Block[]): Block[] {
  if (blocks.some((block) => block.kind === "plots" && block.section === undefined)) return blocks;
  const index = blocks.findIndex((block) => block.kind === "facts") + 1 || blocks.length;
  return blocks.toSpliced(index, 0, figurePlaceholder());
}
