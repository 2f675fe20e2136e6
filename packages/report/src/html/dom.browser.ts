export const dom: Document = globalThis.document;
