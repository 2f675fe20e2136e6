/**
 * @module
 * @mergeModuleWith <project>
 */
export type {
  Advice,
  Basis,
  Block,
  Claim,
  Fact,
  FigureSection,
  Report,
  TableColumn,
  TableContent,
  Tone,
} from "./document.js";
export type { ErrorDescription } from "./errors.js";
export { auditReport } from "./results/audit.js";
export { constantsReport } from "./results/constants.js";
export { curveReport, type CurveContext } from "./results/curve.js";
export { demoReport } from "./results/demo.js";
export { denoiseReport } from "./results/denoise.js";
export { evaluationReport, type DescribedEvaluation } from "./results/evaluation.js";
export { fitReport, type DescribedFit } from "./results/fit.js";
export { planReport } from "./results/plan.js";
export { toText, type TextOptions } from "./text.js";
