import { InputError } from "@tightfit/core";
import { MODEL_FORMAT, MODEL_VERSION, type Model } from "./model.js";

/**
 * Returns a model of any earlier format version in the current one, without validating its fields.
 *
 * @param name What messages call the model.
 */
export function migrateModel(stored: unknown, name: string): Model {
  const { format, version } = (stored ?? {}) as { format?: unknown; version?: unknown };
  if (format !== MODEL_FORMAT) throw new InputError(`${name} is not a tightfit model. A model is what fit saves.`);
  if (typeof version === "number" && version > MODEL_VERSION) {
    const versions = `format version ${version}, and this one reads up to version ${MODEL_VERSION}`;
    throw new InputError(`${name} was saved by a newer tightfit, in ${versions}. Upgrade tightfit, or fit again.`);
  }
  // Version 2 only adds optional fields and a kind of term.
  return version === 1 ? { ...(stored as Model), version: MODEL_VERSION } : (stored as Model);
}
