import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { ROOT } from "./pages.js";

const entryPaths = ["index", "html"].map((name) => join(ROOT, `apps/tightfit/dist/${name}.d.ts`));
const program = ts.createProgram(entryPaths, { module: ts.ModuleKind.NodeNext, strict: true, types: [] });
const checker = program.getTypeChecker();
const exportedSymbols = entryPaths
  .flatMap((path) => checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path))))
  .map((symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol));

const listUndocumented = (symbols: ts.Symbol[]) =>
  symbols.filter((symbol) => symbol.getDocumentationComment(checker).length === 0).map(({ name }) => name);

test("every exported value has a doc comment", () => {
  const values = exportedSymbols.filter(({ flags }) => flags & ts.SymbolFlags.Value);
  expect(values.map(({ name }) => name)).toEqual(expect.arrayContaining(["fit", "toHtml"]));
  expect(listUndocumented(values)).toEqual([]);
});

test.each(["AuditOptions", "PlanOptions", "ConstantsOptions", "PredictOptions", "SummaryOptions", "ReadOptions"])(
  "every property of %s has a doc comment and a specific type",
  (typeName) => {
    const type = checker.getDeclaredTypeOfSymbol(exportedSymbols.find(({ name }) => name === typeName));
    const properties = type.getProperties();
    expect(properties.map(({ name }) => name)).toContain("signal");
    expect(listUndocumented(properties)).toEqual([]);
    const isUntyped = (property) => checker.getTypeOfSymbol(property).flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown);
    expect(properties.filter(isUntyped).map(({ name }) => name)).toEqual([]);
  },
);
