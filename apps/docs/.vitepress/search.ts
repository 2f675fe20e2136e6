// VitePress sends these functions to the browser as source text, so they cannot refer to anything outside themselves.
import type { DefaultTheme } from "vitepress";

export const SEARCH_OPTIONS: DefaultTheme.LocalSearchOptions = {
  miniSearch: {
    options: {
      // A statement's number, such as 3.1 or A.1, is one token.
      tokenize: (text) => text.match(/[\p{L}\p{N}]+(?:\.\d+)?/gu) ?? [],
      // Map synonyms and American spellings to the terms of the manual.
      processTerm: (term) => {
        const synonyms = new Map(
          Object.entries({
            sklearn: "scikit",
            xlsx: "excel",
            xls: "excel",
            spreadsheet: "excel",
            workbook: "excel",
            csp: "security",
            dummy: "indicator",
            cv: "validation",
          }),
        );
        const lowercaseTerm = term.toLowerCase();
        return synonyms.get(lowercaseTerm) ?? lowercaseTerm.replace(/(?<=\w{3})iz(?=[ea]|ing)/, "is");
      },
    },
    searchOptions: {
      fuzzy: (term) => (/\d/.test(term) || term.length < 6 ? false : 0.2),
      boostDocument: (id: string, term) => {
        if (id.includes("/theory/statements") && /\.\d/.test(term)) return 10;
        return id.includes("/api/") ? 0.3 : 1;
      },
    },
  },
};
