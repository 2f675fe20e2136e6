// The root's `prepare` script. A git install gets only the root package, so this puts apps/tightfit and all that it
// depends on in standalone/, where the root's `bin` and `exports` point.
import { execSync } from "node:child_process";
import { rmSync } from "node:fs";

// pnpm runs `prepare` on every install in the checkout, the one below included.
if (process.env.npm_config_user_agent?.startsWith("npm/")) {
  // Under `npm install --global`, these would send the build's own installs to the user's global directory.
  const env = {
    ...process.env,
    npm_config_global: undefined,
    npm_config_prefix: undefined,
    npm_config_location: undefined,
  };
  const runPnpm = (command: string): unknown =>
    execSync(`npm run -s pnpm -- ${command}`, { env, stdio: ["ignore", 2, 2] });

  rmSync("standalone", { recursive: true, force: true });
  runPnpm(`install --frozen-lockfile --config.confirm-modules-purge=false --filter . --filter "{apps/tightfit}..."`);
  runPnpm(`--filter "{apps/tightfit}..." run build`);
  // Plain files: npm packs no symbolic links, and can stall on hard ones.
  const copyFlags = "--config.node-linker=hoisted --config.package-import-method=copy";
  runPnpm(`--filter ./apps/tightfit deploy --legacy --prod ${copyFlags} standalone`);
}
