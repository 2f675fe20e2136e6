import * as z from "zod";

const knotSchema = z.object({
  prediction: z.number(),
  center: z.number(),
  below: z.number().positive(),
  above: z.number().positive(),
});

/** The fields of `IntervalCalibration` in a model file. */
export const CALIBRATION_SHAPE = {
  residualSizes: z
    .array(z.number().nonnegative())
    .refine((sizes) => sizes.every((size, i) => i === 0 || size >= sizes[i - 1]), "they are not in increasing order"),
  residualScale: z
    .object({
      knots: z
        .array(knotSchema)
        .min(1)
        .refine(
          (knots) => knots.every(({ prediction }, i) => i === 0 || prediction > knots[i - 1].prediction),
          "their predictions are not in increasing order",
        ),
      slope: z.number(),
    })
    .optional(),
  isNonnegative: z.boolean().optional(),
  outOfFoldError: z
    .object({
      meanSquaredError: z.number().nonnegative(),
      standardError: z.number().nonnegative(),
      isWeighted: z.boolean(),
    })
    .optional(),
};
