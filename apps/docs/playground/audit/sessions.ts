// The sessions belong to the module, not to a component, so that they outlive navigation to another page of the site.
import { watch } from "vue";
import { AUDIT_FIELDS, PREDICT_FIELDS } from "./fields.js";
import { Session } from "./session.js";
import type { AuditOutput, PredictOutput } from "./worker.js";

export const auditSession = new Session<AuditOutput>(AUDIT_FIELDS);
export const predictSession = new Session<PredictOutput>(PREDICT_FIELDS);

// Predictions are invalid once their model is replaced.
watch(
  () => auditSession.state.output,
  () => predictSession.clearResult(),
);
