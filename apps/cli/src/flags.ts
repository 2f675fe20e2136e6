// Converts an options schema to flags, and parsed flags back to the options of one library function.
import { describeDefault, type OptionDefinition, type OptionSchema } from "@tightfit/core/internal";
import { Option, type Command } from "commander";

/** Adds the flags of `schema`, listed by group. The general group, "Options", comes last. */
export function addFlags(command: Command, schema: OptionSchema): Command {
  const groups = Map.groupBy(Object.entries(schema), ([, { group }]) => group ?? "Options");
  const sortedGroups = [...groups].toSorted(([a], [b]) => Number(a === "Options") - Number(b === "Options"));
  for (const [group, entries] of sortedGroups) {
    for (const [name, definition] of entries) {
      for (const flag of createFlags(name, definition)) {
        flag.helpGroup(`${group}:`).hideHelp(flag.hidden || definition.visibility === "unlisted");
        command.addOption(flag.conflicts([...(definition.conflicts ?? [])]));
      }
    }
  }
  return command;
}

function createFlags(name: string, definition: OptionDefinition): Option[] {
  const { type, description, negatedDescription, placeholder = "value", required = false, visibility } = definition;
  if (!type.parse || visibility === "library") return [];
  const flagName = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  const defaultText = describeDefault(definition);
  const remarks = [
    type.choices?.join(", "),
    required && "required",
    type.merge && "may be repeated",
    defaultText && `default: ${defaultText}`,
  ].filter(Boolean);
  const help = remarks.length === 0 ? description : `${description} (${remarks.join("; ")})`;

  if (type.kind === "boolean") {
    return [
      // A remedy can name a flag that only restores the default.
      new Option(`--${flagName}`, help).hideHelp(definition.default === true),
      ...(negatedDescription === undefined ? [] : [new Option(`--no-${flagName}`, negatedDescription)]),
    ];
  }
  const parseArgument = (text: string, previous: unknown): unknown => {
    const value = type.parse!(`--${flagName}`, text);
    return type.merge && previous !== undefined ? type.merge(previous, value) : value;
  };
  return [new Option(`--${flagName} <${placeholder}>`, help).argParser(parseArgument).makeOptionMandatory(required)];
}

/** Returns the entries of `flags` that `schema` declares. */
export function pickOptions<Flags extends object>(schema: OptionSchema, flags: Flags): Flags {
  return Object.fromEntries(Object.entries(flags).filter(([name]) => Object.hasOwn(schema, name))) as Flags;
}
