import * as library from "tightfit";
import { expect, test } from "vitest";
import { readText } from "./pages.js";

const entries = [
  ...readText("apps/docs/theory/statements.md").matchAll(/^### (\w+ \S+).*?Functions: (.*?)Tests: `(.*?)`/gms),
].map(([, statement, functions, file]) => ({ statement, functions, file }));

test("the page has an entry for each of the paper's 20 statements, and for its two groups of inequalities", () => {
  expect(entries).toHaveLength(22);
});

test.each(entries)(
  "$statement names exported functions, and a file with a test of it",
  ({ statement, functions, file }) => {
    const names = [...functions.matchAll(/\[`(\w+)/g)].map(([, name]) => name);
    expect(names).not.toEqual([]);
    expect(Object.keys(library)).toEqual(expect.arrayContaining(names));

    const [directory, name] = file.split("/");
    const titles = readText(`packages/${directory}/test/${name}.test.ts`).match(/(test|describe)\(\s*".*"/g);
    expect(titles).toContainEqual(expect.stringContaining(statement.split(" ").at(-1)!));
  },
);
