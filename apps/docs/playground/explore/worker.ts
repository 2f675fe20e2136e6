import { worker } from "workerpool";
import { captureOutcome } from "../outcome.js";
import { computeScene } from "./scene.js";
import type { Settings } from "./settings.js";

worker({ computeScene: (settings: Settings) => captureOutcome(() => computeScene(settings)) });
