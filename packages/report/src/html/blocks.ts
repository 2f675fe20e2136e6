import type { Block, Claim, Fact, TableContent } from "../document.js";
import { getAlignment, formatClaim } from "../layout.js";
import { formatCount } from "../numbers.js";
import { renderAdvice, type FragmentOptions } from "./advice.js";
import { html, truncateText, type Markup } from "./markup.js";

// Together with MAX_TEXT_LENGTH, these limits bound the size of a report for any input.
const MAX_TABLE_ROWS = 500;
const MAX_CELL_LENGTH = 160;
/** Tables with more rows are placed in a scroll container. */
const MAX_ROWS_WITHOUT_SCROLL = 20;

export function renderBlock(block: Block, options: FragmentOptions): Markup {
  switch (block.kind) {
    case "heading":
      return html`<h2>${block.text}</h2>`;
    case "paragraph":
      return html`<p>${block.text}</p>`;
    case "list":
      return html`<ul>
        ${block.items.map((item) => html`<li>${item}</li>`)}
      </ul>`;
    case "note":
      return html`<p class="note ${block.tone}">${block.text} ${renderAdvice(block, options)}</p>`;
    case "facts":
      return html`<dl>${block.facts.map((fact) => renderFact(fact, options))}</dl>`;
    case "plots":
      return html``;
    case "table":
      return renderTable(block);
  }
}

export function renderBadge(claim: Claim): Markup | undefined {
  return claim.basis && html`<span class="basis ${claim.basis}">${formatClaim(claim)}</span>`;
}

function renderFact(fact: Fact, options: FragmentOptions): Markup {
  const detail = fact.detail && html`<small>${fact.detail}</small>`;
  return html`<dt>${fact.label}</dt>
    <dd>${fact.value} ${renderBadge(fact)}${detail}${renderAdvice(fact, options)}</dd>`;
}

function renderTable({ columns, rows, caption }: TableContent): Markup {
  const isLong = rows.length > MAX_ROWS_WITHOUT_SCROLL;
  const rowSummary = `${rows.length > MAX_TABLE_ROWS ? `the first ${MAX_TABLE_ROWS} of` : "all"} its ${formatCount(rows.length)} rows`;
  const alignments = columns.map(getAlignment);
  const head = columns.map(
    (column, j) => html`<th class="${alignments[j]}">${column.label} ${renderBadge(column)}</th>`,
  );
  const body = rows
    .slice(0, MAX_TABLE_ROWS)
    .map((row) => row.map((cell, j) => html`<td class="${alignments[j]}">${truncateText(cell, MAX_CELL_LENGTH)}</td>`));
  return html`${caption && html`<p>${caption}</p>`}
    <div class="scroll ${isLong && "long"}" tabindex="0">
      <table>
        <thead>
          <tr>
            ${head}
          </tr>
        </thead>
        <tbody>
          ${body.map(
            (cells) =>
              html`<tr>
                ${cells}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>
    ${isLong && html`<small>Scroll the table for ${rowSummary}.</small>`}`;
}
