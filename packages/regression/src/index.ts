export {
  type Dataset,
  summarize,
  type Data,
  type MatrixData,
  type RowData,
  type SummaryOptions,
  mergeSummaries,
  type TableSummary,
  type DataOptions,
} from "@tightfit/preprocessing";
export { audit } from "./audit/index.js";
export type { TrendSource } from "./audit/findings/trend-tests.js";
export type { Finding, FindingRow } from "./audit/findings/types.js";
export type { Audit, LambdaRow, Obstacle, ResidualCheck, Units } from "./audit/types.js";
export { constants } from "./constants/index.js";
export type { ConstantsResult, Culprit, NamedConstant, Theorems } from "./constants/result.js";
export { demo, demoStudy, type Demo, type DemoStudy } from "./demo/demo.js";
export type { ColumnEffect, CurveEffect, Effects, Interaction, LevelEffect, LineEffect } from "./effects/types.js";
export { evaluate } from "./evaluate/index.js";
export type { ErrorMetrics, Evaluation, IntervalCoverage, ScoredRow } from "./evaluate/types.js";
export { simulateHouseSales, type HouseSale } from "./example/house-sales.js";
export type { CoefficientPath, CrossValidation, FitResult } from "./fit/result.js";
export { fit, fitProblem, type FittedProblem } from "./fit/fit.js";
export type { ValidationScheme } from "./fit/cross-validation.js";
export type { Dependence } from "./fit/scores.js";
export { handleJob } from "./parallel/handle-job.js";
export type { Executor, Job, JobReply } from "./parallel/work.js";
export { parseModel, serializeModel } from "./model/file.js";
export type { Model } from "./model/model.js";
export type { AuditOptions } from "./options/audit.js";
export type { ConstantsOptions } from "./options/constants.js";
export type { DemoOptions } from "./options/demo.js";
export type { DenoiseOptions } from "./options/denoise.js";
export type { EvaluateOptions } from "./options/evaluate.js";
export type { FitOptions } from "./options/fit.js";
export type { ModelOptions } from "./options/model.js";
export type { PlanOptions, TargetOptions } from "./options/plan.js";
export type { PredictOptions } from "./options/predict.js";
export type { RunOptions } from "./options/run.js";
export type { TablePenaltySpec, TablePenaltyTerm } from "./penalty/named-spec.js";
export { plan } from "./plan/index.js";
export type { Plan, PlanRow, PlanTheory } from "./plan/types.js";
export { predict, predictBlocks, type Predictions } from "./predict/predict.js";
export { Problem, prepareProblem, type ProblemOptions, type RowBatch } from "./problem/problem.js";
export { denoise, type DenoiseResult } from "./signal/denoise.js";
export type { PositionColumn, SeriesData } from "./signal/read-series.js";
export type { SmoothingCurve } from "./signal/select-lambda.js";
export type { ShapeName } from "./signal/shapes.js";
