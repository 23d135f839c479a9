// A mod in an address: "#mod=1." and its zip in base64url. A browser sends no fragment to a server.
import { fromBase64, toBase64Url } from "../files/text.ts";
import { type Limits, unzip, zip } from "./archive.ts";
import { asMod, type Mod } from "./incoming.ts";

const PREFIX = "#mod=";
const VERSION = 1;
export const LONGEST_LINK = 200_000;
const LIMITS: Limits = { files: 500, megabytes: 8 };

export const isLink = (fragment: string): boolean => fragment.startsWith(PREFIX);

/** Undefined if the mod is too large for a link. */
export function fragmentOf(mod: Mod): string | undefined {
  const size = [...mod.files.values()].reduce((sum, bytes) => sum + bytes.length, 0);
  if (mod.files.size > LIMITS.files || size > LIMITS.megabytes * 2 ** 20) return undefined;
  const fragment = `${PREFIX}${VERSION}.${toBase64Url(zip(mod.name, mod.files))}`;
  return fragment.length <= LONGEST_LINK ? fragment : undefined;
}

export function modOfFragment(fragment: string): Mod {
  if (fragment.length > LONGEST_LINK) throw new Error(`it is longer than ${LONGEST_LINK} characters`);
  const [, version, data = ""] = fragment.slice(PREFIX.length).match(/^(\d+)\.([\w-]*)/) ?? [];
  if (Number(version) > VERSION) throw new Error("it is from a newer Gait");
  if (!version || data.length % 4 === 1) throw new Error("it is damaged or cut short");
  return asMod("shared", unzip(fromBase64(data), LIMITS));
}
