/** Escaped or trusted HTML. Only this module and the plot renderer construct it. */
export class Markup {
  constructor(readonly source: string) {}
}

type Content = Markup | string | number | false | undefined | Content[];

const MAX_TEXT_LENGTH = 2000;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

/** A template tag that HTML-escapes every interpolated string. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
  // Strip the template's indentation, which would dominate the size of a long table.
  const compact = parts.map((part) => part.replace(/\n\s*/g, " "));
  return new Markup(String.raw({ raw: compact }, ...values.map(serializeContent)));
}

function serializeContent(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(serializeContent).join("");
  if (content === false || content === undefined) return "";
  return escapeHtml(truncateText(String(content), MAX_TEXT_LENGTH)).source;
}

/** Escapes `text` without the truncation that the `html` tag applies. */
export function escapeHtml(text: string): Markup {
  return new Markup(text.replace(/[&<>"']/g, (character) => ENTITIES[character]));
}

export function truncateText(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}
