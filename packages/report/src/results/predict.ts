import { formatPercent, formatPlural } from "../numbers.js";

/** Returns the notes that follow a table of predictions, besides those of the table and of the predictions. */
export function createPredictionNotes(unpredictedCount: number, confidenceLevel: number | undefined): string[] {
  const unpredictedNote = `${formatPlural(unpredictedCount, "row")} with missing values or unseen levels got no prediction.`;
  return [
    ...(unpredictedCount > 0 ? [unpredictedNote] : []),
    ...(confidenceLevel === undefined ? [] : [formatPredictionIntervalNote(confidenceLevel)]),
  ];
}

/** Returns the note that distinguishes a prediction interval from the audit's error bound. */
export function formatPredictionIntervalNote(confidenceLevel: number): string {
  return (
    `lower and upper are an estimate, from out-of-fold residuals: about ${formatPercent(confidenceLevel)} of new responses ` +
    "should fall between them, if the new rows are like the training rows. This is not the audit's bound on the fit's error."
  );
}
