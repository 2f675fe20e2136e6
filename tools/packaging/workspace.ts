import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseSync, Visitor } from "vite";

export const ROOT = join(import.meta.dirname, "../..");

export interface Manifest {
  name: string;
  version?: string;
  private?: boolean;
  exports?: Record<string, unknown>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

export interface Member extends Manifest {
  /** From the root, as in `packages/linalg`. */
  directory: string;
}

export function readMember(directory: string): Member {
  return { ...(JSON.parse(readFileSync(join(ROOT, directory, "package.json"), "utf8")) as Manifest), directory };
}

export const members: Member[] = ["packages", "apps", "tools"]
  .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => `${group}/${name}`))
  .filter((directory) => existsSync(join(ROOT, directory, "package.json")))
  .map(readMember);

export const publishedMembers = members.filter((member) => !member.private);

export function findMembers(names: string[]): Member[] {
  return members.filter((member) => names.includes(member.name));
}

/** Returns the module specifiers that `source` imports, type-only and dynamic imports included. */
export function listImportSpecifiers(source: string): string[] {
  const specifiers: string[] = [];
  const addSpecifier = (node: { source: { type: string; value?: unknown } | null }): void => {
    if (typeof node.source?.value === "string") specifiers.push(node.source.value);
  };
  new Visitor({
    ImportDeclaration: addSpecifier,
    ImportExpression: addSpecifier,
    TSImportType: addSpecifier,
    ExportAllDeclaration: addSpecifier,
    ExportNamedDeclaration: addSpecifier,
  }).visit(parseSync("source.ts", source).program);
  return specifiers;
}

export function listImportedPackages(source: string): string[] {
  return listImportSpecifiers(source)
    .filter((specifier) => !/^(\.|#|node:)/.test(specifier))
    .map((specifier) => specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/"));
}
