// Compiling the fitting code is a tenth of a small fit. Node's default cache directory is shared between users.
import * as fs from "node:fs";
import { isAbsolute, join } from "node:path";

/** Node never evicts an entry, and each installation and each version of Node has its own. */
const MAX_INSTALLATION_COUNT = 8;
const ENTRY_NAME_PATTERN = /^v\d+\.\d+\.\d+-\d+$/;

/** Caches compiled code in the user's cache directory, unless the environment configures Node's cache itself. */
export function enableCompileCache(): void {
  const { HOME = "", XDG_CACHE_HOME = "", NODE_COMPILE_CACHE, NODE_DISABLE_COMPILE_CACHE } = process.env;
  const cacheHome = [XDG_CACHE_HOME, join(HOME, ".cache")].find(isAbsolute);
  if (!cacheHome || NODE_COMPILE_CACHE || NODE_DISABLE_COMPILE_CACHE) return;
  const root = join(cacheHome, "tightfit");
  try {
    const directory = join(root, `${process.version}-${fs.statSync(import.meta.dirname).ino}`);
    if (fs.mkdirSync(directory, { recursive: true }) !== undefined) evictEntries(root);
    process.getBuiltinModule("node:module").enableCompileCache(directory);
  } catch {
    // The command runs without a cache if the directory is not writable.
  }
}

/** Removes the entries in `root` if there are too many. Files with any other name are kept. */
function evictEntries(root: string): void {
  const names = fs.readdirSync(root).filter((name) => ENTRY_NAME_PATTERN.test(name));
  if (names.length <= MAX_INSTALLATION_COUNT) return;
  for (const name of names) fs.rmSync(join(root, name), { recursive: true, force: true });
}
