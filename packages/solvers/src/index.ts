export { largestMultiplier } from "./path/largest-multiplier.js";
export { solvePath, type Path, type PathMatrix, type PathOptions, type SparseSolution } from "./path/path.js";
export {
  ConvergenceError,
  converged,
  type FullSolution,
  type MethodName,
  type Solution,
  type SolverOptions,
  type Status,
} from "./solution.js";
export { createSolver, solve, type SolveOptions, type Solver } from "./solve.js";
