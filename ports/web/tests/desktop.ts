// A scratch folder, and the desktop program run in it.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { ROOT } from "../bundle/scripts.ts";

export const scratch = mkdtempSync(join(tmpdir(), "gait-page-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** Writes files below the scratch folder, and gives their paths. */
export function write(texts) {
  return Object.entries(texts).map(([name, text]) => {
    const path = join(scratch, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  });
}

/** Runs the desktop program, with none of this machine's mods or settings. */
export function desktop(...words) {
  const env = {
    ...process.env,
    XDG_DATA_HOME: join(scratch, "data"),
    XDG_CONFIG_HOME: join(scratch, "config"),
  };
  return execFileSync(join(ROOT, "build/gait"), words, {
    cwd: scratch,
    env,
    encoding: "utf8",
    stdio: "pipe",
  });
}

/** A style on the flat level that walks along +X by itself, at its `pace`. */
export const drifter = (
  pace,
  name = "Drifter",
) => `local style = { name = ${JSON.stringify(name)}, level = "flat" }
local params = gait.params {
  { "pace", ${pace}, min = 0, max = 20 },
}
style.params = params
function style.tick(player, input, dt)
  player:simple_move(vec3(params.pace, 0, 0), dt)
end
return style
`;
