import { FILE_OPTIONS } from "@tightfit/tables/options";

const HINTS: [keys: string[], hint: string][] = [
  [["alpha"], "glmnet's alpha is l1Ratio. The alpha of scikit-learn's Lasso and ElasticNet is lambda."],
  [["alphas"], "scikit-learn's alphas is lambda, which takes a list."],
  [
    ["family"],
    'The loss is always squared error, as with glmnet\'s family = "gaussian". No other family is available.',
  ],
  [["cv", "nfolds"], "The number of folds is folds."],
  [["foldid"], "Put the fold identifiers in a column, and set foldColumn to its name."],
  [["fit_intercept", "fitIntercept"], "The equivalent is intercept."],
  [["sample_weight", "sampleWeight"], "The equivalent is weights."],
  [["random_state", "randomState"], "The equivalent is seed."],
  [["positive"], "The equivalent is nonnegative."],
  [["tol", "thresh"], "The equivalent is tolerance."],
  [["threads", "n_jobs"], "To use worker threads, set executor."],
  [Object.keys(FILE_OPTIONS), "It is an option of readTable."],
];

/** Advice for option names from glmnet, scikit-learn and `readTable`, by name. */
export const FOREIGN_OPTION_HINTS: ReadonlyMap<string, string> = new Map(
  HINTS.flatMap(([keys, hint]) => keys.map((key) => [key, hint] as const)),
);
