import { parseHTML } from "linkedom/worker";

/** The DOM document for rendering plots. Browser bundlers substitute dom.browser.ts. */
export const dom: Document = parseHTML("<html></html>").document;
