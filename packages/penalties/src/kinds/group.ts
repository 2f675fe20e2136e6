import { InputError } from "@tightfit/core";
import { validateList, validateNonNegative } from "@tightfit/core/internal";
import { createPenalty, type PenaltyDefinition } from "../definition.js";
import { validateDistinctIndices, WEIGHT_FIELD } from "../fields.js";
import type { Penalty } from "../penalty.js";
import type { TermOfKind, TermOptions } from "../spec.js";
import { ConicPenalty } from "./conic-penalty.js";
import { createGroupForm, DisjointGroups, validateGroupRange } from "./disjoint-groups.js";

export interface GroupOptions extends TermOptions {
  weight: number;
  /** Lists of indices, from 0, which may overlap. A coefficient in no group is unpenalised. */
  groups: readonly ArrayLike<number>[];
  /** One factor of `weight` for each group, 1 by default. 0 leaves the group unpenalised. */
  groupWeights?: ArrayLike<number>;
}

declare module "../spec.js" {
  interface PenaltyKinds {
    group: {
      spec: { weight: number; groups: readonly (readonly number[])[]; groupWeights?: readonly number[] };
      table: { weight?: number; groups?: readonly (readonly (string | number)[])[]; groupWeights?: readonly number[] };
    };
  }
}

export const GROUP: PenaltyDefinition<"group"> = {
  kind: "group",
  title: "group Lasso",
  fields: {
    weight: WEIGHT_FIELD,
    groups: {
      validate: (name, value) => validateList(name, value, validateDistinctIndices),
      getTableDefault: () => [],
      syntax: "groups",
      columns: { type: "groups" },
    },
    groupWeights: {
      validate: (name, value) => (value === undefined ? undefined : validateList(name, value, validateNonNegative)),
    },
  },
  shortForm: { optional: ["groups"] },
  getTraits: () => ({ isNorm: true }),
  create: createGroup,
};

/** The group Lasso: $w \sum_g c_g \|\beta_g\|_2$. */
export function group(options: GroupOptions): Penalty {
  return createPenalty(GROUP, options);
}

function createGroup(term: TermOfKind<"group">): Penalty {
  const { weight, groups, groupWeights = groups.map(() => 1) } = term;
  if (groupWeights.length !== groups.length) {
    throw new InputError(
      `The group penalty's groupWeights has ${groupWeights.length} values, but there are ${groups.length} groups.`,
    );
  }
  const penalizedGroups = groups.filter((_, g) => groupWeights[g] > 0).map((members) => new Int32Array(members));
  const weights = new Float64Array(groupWeights.filter((factor) => factor > 0).map((factor) => weight * factor));
  const members = penalizedGroups.flatMap((indices) => [...indices]);
  if (new Set(members).size === members.length) return new DisjointGroups(penalizedGroups, weights, term);
  return new ConicPenalty((columnCount) => {
    validateGroupRange(groups, columnCount);
    return createGroupForm(penalizedGroups, weights, columnCount);
  }, term);
}
