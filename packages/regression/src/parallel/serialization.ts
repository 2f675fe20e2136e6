import { InputError } from "@tightfit/core";
import { Design, type SerializedDesign } from "@tightfit/linalg";
import { deserializeDesign } from "@tightfit/linalg/internal";
import { Penalty, penaltyFromSpec } from "@tightfit/penalties";
import { ConvergenceError } from "@tightfit/solvers";
import type { SerializedContext, SerializedError } from "./work.js";

/** The error classes that callers test with `instanceof`, by the `name` of their instances. */
const ERROR_CLASSES = new Map<string, { prototype: Error }>(
  Object.entries({ InputError, ConvergenceError, RangeError, TypeError }),
);

/** Returns false if `context` contains a custom sampler or penalty: a function cannot be sent to another thread. */
export function isSerializable(context: object): boolean {
  return Object.values(context).every(
    (value) => typeof value !== "function" && !(value instanceof Penalty && !value.spec),
  );
}

export function serializeContext(context: object): SerializedContext {
  const serializeField = (value: unknown): SerializedContext[string] => {
    if (value instanceof Design) return { type: "design", data: value.toData() };
    if (value instanceof Penalty) return { type: "penalty", data: value.spec };
    return { type: "plain", data: value };
  };
  return Object.fromEntries(Object.entries(context).map(([name, value]) => [name, serializeField(value)]));
}

export function deserializeContext(context: SerializedContext): Record<string, unknown> {
  const deserializers = {
    design: (data: unknown) => deserializeDesign(data as SerializedDesign),
    penalty: penaltyFromSpec,
    plain: (data: unknown) => data,
  };
  return Object.fromEntries(Object.entries(context).map(([name, { type, data }]) => [name, deserializers[type](data)]));
}

export function serializeError(thrown: unknown): SerializedError {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  return { name: error.name, message: error.message, stack: error.stack, properties: Object.assign({}, error) };
}

export function deserializeError({ name, message, stack, properties }: SerializedError): Error {
  const error = Object.assign(new Error(message), { name, stack }, properties);
  return Object.setPrototypeOf(error, (ERROR_CLASSES.get(name) ?? Error).prototype) as Error;
}
