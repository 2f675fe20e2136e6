import { readFileSync } from "node:fs";
import { parseModel, type Model } from "@tightfit/regression/fit";

export function readModel(file: string): Promise<Model> {
  return parseModel(new TextDecoder().decode(readFileSync(file)), file);
}
