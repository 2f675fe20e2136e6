import katex from "katex";
import { expect, test } from "vitest";
import { PAGES, readText } from "./pages.js";

// The site only logs a broken formula. Prettier can break one, by taking two stars for emphasis: write \ast for those.
test.each(PAGES)("every formula in %s is valid TeX", (page) => {
  const prose = readText(page).replace(/```.*?```|`[^`]*`/gs, "");
  for (const [, display, inline] of prose.matchAll(/\$\$(.+?)\$\$|\$(.+?)\$/gs)) {
    const options = { displayMode: display !== undefined, strict: false };
    expect(() => katex.renderToString(display ?? inline, options)).not.toThrow();
  }
});
