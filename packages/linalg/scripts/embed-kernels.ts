// Compiles assembly/ and embeds the module in a TypeScript file, so that the package loads no file at run time.
import { mkdirSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const flags = "-O3 --enable simd --runtime stub --noAssert --use abort= --importMemory --disableWarning 112";
let binary: Uint8Array | undefined;
const { error } = await asc.main(["assembly/index.ts", "--outFile", "kernels.wasm", ...flags.split(" ")], {
  stderr: process.stderr,
  writeFile: (_name, contents) => void (binary = contents as Uint8Array),
});
if (error) throw error;
if (!binary) throw new Error("The compiler wrote no module.");

mkdirSync("src/generated", { recursive: true });
const base64 = binary.toBase64();
writeFileSync("src/generated/kernels.ts", `export const KERNELS_BASE64: string = "${base64}";\n`);
