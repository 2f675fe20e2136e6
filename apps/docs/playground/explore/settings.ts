export const SLIDERS = {
  lambda: { label: "Penalty strength λ", min: 0.1, max: 6, step: 0.05, initial: 1.5 },
  rows: { label: "Rows n", min: 10, max: 300, step: 10, initial: 100 },
  columns: { label: "Columns p", min: 10, max: 600, step: 10, initial: 200 },
  correlation: { label: "Correlation", min: 0, max: 0.95, step: 0.05, initial: 0 },
  sparsity: { label: "True non-zeros", min: 0, max: 40, step: 1, initial: 5 },
  signal: { label: "Size of each", min: 0, max: 2, step: 0.02, initial: 0.2 },
  noise: { label: "Noise σ", min: 0.1, max: 3, step: 0.1, initial: 1 },
  seed: { label: "Random draw", min: 1, max: 100, step: 1, initial: 1 },
};

export const PENALTIES = {
  lasso: "Lasso",
  "nonnegative-lasso": "Non-negative Lasso",
  "elastic-net": "Elastic net",
  ridge: "Ridge",
  group: "Group Lasso",
  slope: "SLOPE",
  "total-variation": "Total variation",
};

export type Settings = Record<keyof typeof SLIDERS, number> & { penalty: keyof typeof PENALTIES };

/** Parses a query string, which may be edited or truncated. Each value is clamped and rounded to its slider's step. */
export function parseQuery(query: string): Settings {
  const parameters = new URLSearchParams(query);
  const numbers = Object.entries(SLIDERS).map(([name, { min, max, step, initial }]) => {
    const value = Number.parseFloat(parameters.get(name) ?? "");
    const roundedValue = Number((Math.round(value / step) * step).toFixed(2));
    return [name, Number.isNaN(value) ? initial : Math.min(Math.max(roundedValue, min), max)];
  });
  const penalty = parameters.get("penalty") ?? "";
  return { ...Object.fromEntries(numbers), penalty: Object.hasOwn(PENALTIES, penalty) ? penalty : "lasso" };
}

export function formatQuery(settings: Settings): string {
  return `?${new URLSearchParams(Object.entries(settings).map(([name, value]) => [name, String(value)]))}`;
}
