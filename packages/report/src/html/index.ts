/**
 * @module
 * @mergeModuleWith <project>
 */
export type { Axis, Color, Figure, Layer, Point, BandPoint } from "../figures/figure.js";
export type { FragmentOptions } from "./advice.js";
export { reportFragment, toHtml } from "./page.js";
export { REPORT_STYLE } from "./style.js";
export { curveFigures } from "../figures/curve.js";
export { denoiseFigures } from "../figures/denoise.js";
export { evaluationFigures } from "../figures/evaluation.js";
export { fitFigures } from "../figures/fit.js";
export { auditFigures } from "../figures/audit.js";
export { planFigures } from "../figures/plan.js";
export { constantsFigures } from "../figures/constants.js";
