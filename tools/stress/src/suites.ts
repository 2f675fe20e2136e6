import { auditSuite } from "./audits.js";
import { solveSuite } from "./solves.js";
import type { Suite } from "./tally.js";

export const SUITES: Record<string, Suite> = { solves: solveSuite, audits: auditSuite };
