import { Sampler } from "@tightfit/testing";
import { describe, expect, test } from "vitest";
import { audit, fit } from "../dist/index.js";

/** `computeResponse` receives one row's values and a standard normal noise term. */
function createTable(computeResponse, rowCount = 400) {
  const random = new Sampler(1);
  const [dose, age] = [random.normals(rowCount), random.normals(rowCount)];
  const site = dose.map(() => random.pick(["north", "south"]));
  const y = dose.map((_, i) =>
    computeResponse({ dose: dose[i], age: age[i], site: site[i], index: i }, random.normal()),
  );
  return { dose, "age in years": age, site, y };
}

describe.each([
  ["audit", (table, options) => audit(table, { lambda: 0.01, draws: 1, ...options })],
  ["fit", (table, options) => fit(table, { lambda: 0.01, ...options })],
])("the findings of %s", (_, run) => {
  const getFindings = async (table) => (await run(table, { response: "y" })).findings;

  test("are empty for a linear mean", async () => {
    expect(await getFindings(createTable(({ dose }, noise) => dose + noise))).toEqual([]);
  });

  test.each([
    ["curvature", ({ age }, noise) => age ** 2 + noise, "y ~ . + spline(`age in years`)"],
    ["interaction", ({ dose, site }, noise) => (site === "north" ? 2 * dose : 0) + noise, "y ~ . + dose:site"],
    ["unequal-variance", ({ dose, age }, noise) => Math.exp((dose + age + noise) / 3), "log(y) ~ ."],
  ])("include %s, with a formula that removes it", async (kind, computeResponse, formula) => {
    const table = createTable(computeResponse);
    const finding = (await getFindings(table)).find((candidate) => candidate.kind === kind);
    expect(finding.remedies[0]).toEqual({ option: "formula", value: formula });
    expect((await run(table, { formula })).findings.map((candidate) => candidate.kind)).not.toContain(kind);
  });

  test("name the rows of outliers", async () => {
    const findings = await getFindings(createTable(({ dose, index }, noise) => dose + (index === 41 ? 12 : noise)));
    expect(findings.find(({ kind }) => kind === "outliers").rows).toMatchObject([
      { line: 42, residual: expect.closeTo(12, 0) },
    ]);
  });

  test("suggest no logarithm of a binary or signed response", async () => {
    const binary = await getFindings(createTable(({ dose }, noise) => Number(dose + noise > 1)));
    const signed = await getFindings(createTable(({ dose }, noise) => dose + Math.exp(dose / 2) * noise));
    expect(binary.map(({ kind }) => kind)).toContain("binary-response");
    expect(signed.map(({ kind }) => kind)).toContain("unequal-variance");
    expect(JSON.stringify([binary, signed])).not.toContain("log");
  });

  test("note a count response", async () => {
    const findings = await getFindings(createTable(({ dose }, noise) => Math.floor(Math.exp((dose + noise) / 2))));
    expect(findings.map(({ kind }) => kind)).toContain("count-response");
  });
});
