import { checkpoint } from "@tightfit/core/internal";
import { Parser } from "saxen";

export type Attributes = Record<string, string | undefined>;

/** Element names have no namespace prefix. */
export interface XmlHandlers {
  onOpen(name: string, getAttributes: () => Attributes): void;
  onClose?(name: string): void;
  onText?(text: string): void;
}

const CHUNK_BYTES = 2 ** 20;

function removePrefix(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

/** Parses an XML part of a workbook in chunks. An absent part has no elements. */
export async function parseXml(
  bytes: Uint8Array | undefined,
  handlers: XmlHandlers,
  signal?: AbortSignal,
): Promise<void> {
  if (!bytes) return;
  const parser = new Parser();
  parser.on("openTag", (name, getAttributes, decode) =>
    handlers.onOpen(removePrefix(name), () => {
      const attributes = getAttributes();
      for (const key in attributes) attributes[key] = decode(attributes[key]);
      return attributes;
    }),
  );
  parser.on("closeTag", (name) => handlers.onClose?.(removePrefix(name)));
  parser.on("text", (text, decode) => handlers.onText?.(decode(text)));
  parser.on("cdata", (text) => handlers.onText?.(text));
  const decoder = new TextDecoder();
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    await checkpoint(signal);
    parser.write(decoder.decode(bytes.subarray(start, start + CHUNK_BYTES), { stream: true }));
  }
  parser.end();
}

/** Accumulates the text of the `v` and `t` elements of a cell or a shared string, without phonetic annotations. */
export class TextCollector {
  #text = "";
  #isCollecting = false;
  #isPhonetic = false;

  openElement(name: string): void {
    this.#isPhonetic ||= name === "rPh";
    this.#isCollecting = (name === "v" || name === "t") && !this.#isPhonetic;
  }

  closeElement(name: string): void {
    this.#isCollecting = false;
    if (name === "rPh") this.#isPhonetic = false;
  }

  appendText(text: string): void {
    if (this.#isCollecting) this.#text += text;
  }

  /** Returns the text so far, with escapes such as `_x000D_` decoded, and resets it. */
  takeText(): string {
    const text = this.#text;
    this.#text = "";
    return text.includes("_x")
      ? text.replace(/_x([\dA-F]{4})_/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
      : text;
  }
}
