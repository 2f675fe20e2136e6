import { InputError } from "@tightfit/core";
import { expect, test } from "vitest";
import * as penalties from "../dist/index.js";
import { customPenalty, EmptyDomainError, l1, penaltyFromSpec, slope } from "../dist/index.js";

test.each([
  [{ kind: "slope", weights: [2, 3, 1] }, "weights[1] is 3, after 2"],
  [{ kind: "slope", weights: [2, 1] }, "has 2 values, but there are 3 coefficients"],
  [{ kind: "group", weight: 1, groups: [[0, 1, 1]] }, "groups[0][2] is 1, which is in the list already"],
  [{ kind: "group", weight: 1, groups: [[0], [1]], groupWeights: [1] }, "has 1 values, but there are 2 groups"],
  [
    {
      kind: "group",
      weight: 1,
      groups: [
        [0, 1],
        [1, 7],
      ],
    },
    "index 7, but the columns are 0 to 2",
  ],
  [{ kind: "generalized-l1", weight: 1, matrix: [[1, 2]] }, "matrix has 2 columns, but there are 3 coefficients"],
  [{ kind: "generalized-l1", weight: 1, matrix: [[1, 2, 3], [1]] }, "matrix[1] has 1 values, but 3 are needed"],
  [{ kind: "generalized-l1", weight: 1, matrix: [[1, NaN, 3]] }, "matrix[0][1] is NaN"],
  [
    {
      kind: "generalized-l1",
      weight: 1,
      matrix: { rows: 1, columns: 3, values: [1], rowIndices: [4], columnStarts: [0, 1, 1, 1] },
    },
    "rowIndices[0] is 4",
  ],
  [
    {
      kind: "total-variation",
      weight: 1,
      edges: [
        [0, 1],
        [2, 3],
      ],
    },
    "edges[1] is [2, 3], but the columns are 0 to 2",
  ],
  [{ kind: "total-variation", weight: 1, edges: [[0, -1]] }, "edges[0][1] is -1"],
  [{ kind: "total-variation", weight: 1, order: 0 }, "order is 0"],
  [{ kind: "total-variation", weight: 1, order: 2, edges: [] }, "order is 2, but must be 1 with edges"],
  [{ kind: "linear-constraint", matrix: [[1, 1, 1]], lower: [2], upper: [1] }, "row 0: lower is 2, and upper is 1"],
  [{ kind: "linear-constraint", matrix: [[1, 1, 1]], lower: [0, 0] }, "lower has 2 values, but its matrix has 1 rows"],
  [{ kind: "linear-constraint", matrix: [[1, 1, 1]] }, "needs lower, upper or both"],
  [{ kind: "monotone", decreasing: "yes" }, 'decreasing is "yes"'],
  [{ kind: "monotone", columns: [0, 5] }, "columns[1] is 5, but the columns are 0 to 2"],
  [{ kind: "monotone", columns: [1, 1] }, "columns[1] is 1, which is in the list already"],
  [{ kind: "group", weight: 1, groups: [[0, 3]] }, "index 3, but the columns are 0 to 2"],
  [{ kind: "group", weight: 1, groups: [[-1]] }, "groups[0][0] is -1"],
  [{ kind: "box", lower: [0, 5, 0], upper: 4 }, "at index 1: lower is 5, and upper is 4"],
  [{ kind: "box", lower: [0, 0] }, "The lower bound has 2 values"],
  [{ kind: "l1", weight: -2 }, "weight is -2"],
  [{ kind: "l1" }, "weight is missing"],
  [{ kind: "ridge", weight: 1, factors: [1, -3, 1] }, "factors[1] is -3"],
  [{ kind: "l2-ball", radius: -1 }, "radius is -1"],
  [{ kind: "norm-power", norm: "l2", power: 0.5, weight: 1 }, "power is 0.5"],
  [{ kind: "norm-power", norm: "l3", power: 1, weight: 1 }, 'norm is "l3"'],
  [{ kind: "lasso" }, 'kind is "lasso". Did you mean "l1"?'],
  [{ kind: "l1", weight: 1, factor: [1] }, 'has no option "factor". Did you mean "factors"?'],
  ["l1", 'The penalty is "l1"'],
])("%j is rejected with the offending value", (spec, message) => {
  const evaluate = () => penaltyFromSpec(spec).value([0, 0, 0]);
  expect(evaluate).toThrow(InputError);
  expect(evaluate).toThrow(message);
});

const simplex = { kind: "simplex", total: 3 };

test.each([
  [[{ kind: "nonnegative" }, { kind: "box", upper: -1 }]],
  [[simplex, { kind: "l2-ball", radius: 1.7 }]],
  [[simplex, { kind: "box", upper: 0.99 }]],
  [[{ kind: "monotone" }, { kind: "box", lower: [1, 0, 0], upper: [2, 2, 0.5] }]],
])("%j has an empty domain", (spec) => {
  expect(() => penaltyFromSpec(spec).checkLength(3)).toThrow(EmptyDomainError);
});

test("constraints that intersect in one point are accepted", () => {
  const point = penaltyFromSpec([simplex, { kind: "box", upper: 1 }]).prox([5, 0, -2], 1);
  expect([...point].map((value) => value.toFixed(9))).toEqual(Array(3).fill("1.000000000"));
});

test("an infinite factor fixes a coefficient at 0, even at multiplier 0", () => {
  const penalty = l1({ weight: 1, factors: [Infinity, 1] });
  expect([...penalty.scaled(0).prox([5, 5], 1)]).toEqual([0, 5]);
  expect([penalty.value([0, 2]), penalty.value([1, 2])]).toEqual([2, Infinity]);
});

test("SLOPE sorts magnitudes that differ only in their last bit", () => {
  const magnitudes = [1 + 2 * Number.EPSILON, 1 + Number.EPSILON, 1];
  expect([...slope({ weights: [0, 0, 0] }).prox(magnitudes, 1)]).toEqual(magnitudes);
});

test("a custom penalty's errors name the function", () => {
  const penalty = customPenalty({ value: () => NaN, prox: () => [1] });
  expect(() => penalty.value([1, 2])).toThrow("value is NaN");
  expect(() => penalty.prox([1, 2], 1)).toThrow("prox has 1 values, but 2 are needed");
  expect(() => penalty.recession()).toThrow("Give it `recession`");
});

test.each([
  [penalties.l1, { weight: 1 }],
  [penalties.ridge, { weight: 1 }],
  [penalties.group, { weight: 1, groups: [[0]] }],
  [penalties.slope, { weights: [1] }],
  [penalties.totalVariation, { weight: 1 }],
  [penalties.normPower, { norm: "l2", power: 2, weight: 1 }],
  [penalties.nonnegative, {}],
  [penalties.box, { lower: 0 }],
  [penalties.l1Ball, { radius: 1 }],
  [penalties.l2Ball, { radius: 1 }],
  [penalties.simplex, { total: 1 }],
  [penalties.monotone, {}],
  [penalties.convexSequence, {}],
])("%o rejects an unknown option, as does its spec, and accepts its own spec", (factory, options) => {
  const { spec } = factory(options);
  expect(() => factory({ ...options, unknown: 2 })).toThrow('has no option "unknown"');
  expect(() => penaltyFromSpec({ ...options, kind: spec.kind, unknown: 2 })).toThrow('has no option "unknown"');
  expect(factory(spec).spec).toEqual(spec);
});
