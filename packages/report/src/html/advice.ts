import type { Advice } from "../document.js";
import { formatRemedyFlags, getRemedyVerb, groupRemedies } from "../errors.js";
import { escapeHtml, html, type Markup } from "./markup.js";

/** How a report is rendered inside a page. */
export interface FragmentOptions {
  /**
   * Renders each remedy as a button in place of a command-line flag. The button's `data-remedies` attribute is a JSON
   * list of the `Remedy` objects to apply. The page handles the click.
   */
  remedyButtons?: boolean;
}

export function renderAdvice(advice: Advice, { remedyButtons }: FragmentOptions): Markup | false {
  const alternatives = groupRemedies(advice);
  if (alternatives.length === 0) return false;
  const items = alternatives.map((remedies, index) => {
    const flags = html`<code>${formatRemedyFlags(remedies)}</code>`;
    if (!remedyButtons) return html`${index === 0 ? "Use " : " or "}${flags}`;
    const verb = getRemedyVerb(remedies);
    return html`<button type="button" data-remedies="${escapeHtml(JSON.stringify(remedies))}">
      ${verb} ${flags}
    </button>`;
  });
  return html`<span class="remedies">${items}</span>`;
}
