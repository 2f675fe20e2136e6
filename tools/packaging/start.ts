// The script of `npm start`. npm runs it in the repository's root, and sets INIT_CWD to the user's working directory.
process.chdir(process.env.INIT_CWD ?? ".");
await import(new URL("../../apps/cli/dist/main.js", import.meta.url).href);
