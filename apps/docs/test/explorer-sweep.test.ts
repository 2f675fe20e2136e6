// The explorer's computation at every slider position. The page itself is tested in tools/browser.
import { expect, test } from "vitest";
import { computeScene } from "../playground/explore/scene.js";
import { parseQuery, PENALTIES, SLIDERS } from "../playground/explore/settings.js";

/** A small wide study, so that the sweep is quick. */
const BASE_QUERY = "rows=10&columns=20&signal=0.5";
/** The tolerance of the explorer's solves, on the scale of the error. */
const TOLERANCE = 1e-2;

const queries = Object.entries(SLIDERS).flatMap(([name, { min, max, step }]) =>
  Array.from({ length: Math.round((max - min) / step) + 1 }, (_, index) => `${name}=${min + index * step}`),
);

test.each(Object.keys(PENALTIES))(
  "under %s, every slider position gives an error between the floor and the ceiling",
  (penalty) => {
    for (const query of queries) {
      const { sweep } = computeScene(parseQuery(`${query}&${BASE_QUERY}&penalty=${penalty}`));
      const violations = sweep.filter(
        ({ floor, error, ceiling }) => !(floor - TOLERANCE <= error && error <= ceiling + TOLERANCE),
      );
      expect({ query, violations }).toEqual({ query, violations: [] });
    }
  },
);
