/** An option that resolves an error, by its name in the library, such as `{ option: "missing", value: "drop" }`. */
export interface Remedy {
  option: string;
  value?: string | number | boolean;
}

/** Invalid input from the caller. Every tightfit package throws this class for invalid input, and no other. */
export class InputError extends Error {
  override name = "InputError";

  /**
   * @param problem What is invalid and where, in complete sentences.
   * @param remedies Alternatives, stored apart from the text so that the command line can format them as flags.
   * @param remedyMode Whether any one of `remedies` resolves the error, or all of them are needed.
   */
  constructor(
    readonly problem: string,
    readonly remedies: readonly Remedy[] = [],
    readonly remedyMode: "any" | "all" = "any",
  ) {
    super(problem + formatAdvice(remedies, remedyMode));
  }
}

function formatAdvice(remedies: readonly Remedy[], remedyMode: InputError["remedyMode"]): string {
  if (remedies.length === 0) return "";
  if (remedyMode === "any") return ` Use ${remedies.map(formatRemedy).join(" or ")}.`;
  const entries = Array.from(
    Map.groupBy(remedies, ({ option }) => option),
    ([option, group]) => {
      const values = group.map(({ value }) => value);
      return `${option}: ${JSON.stringify(option === "missing" ? values[0] : values)}`;
    },
  );
  return `Use { ${entries.join(", ")} }.`;
}

function formatRemedy({ option, value }: Remedy): string {
  return value === undefined ? `the option ${option}` : `{ ${option}: ${JSON.stringify(value)} }`;
}

/** Formats an argument's value for an error message. */
export function formatValue(value: unknown): string {
  return typeof value === "number" || typeof value === "bigint" ? String(value) : (JSON.stringify(value) ?? "missing");
}
