// A separate entry, because the plotting library is slow to load.
export {
  REPORT_STYLE,
  auditFigures,
  constantsFigures,
  curveFigures,
  denoiseFigures,
  evaluationFigures,
  fitFigures,
  planFigures,
  reportFragment,
  toHtml,
} from "@tightfit/report/html";
export type * from "@tightfit/report/html";
