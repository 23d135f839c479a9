// Zip files, in and out. One from outside is trusted with neither its names nor its sizes.
import { unzipSync, zipSync } from "fflate";
import type { Bytes, Files } from "../files/paths.ts";
import { messageOf } from "../files/text.ts";

export interface Limits {
  files: number;
  megabytes: number;
}

export const DROP_LIMITS: Limits = { files: 10_000, megabytes: 512 };

/** Gives a function to call with the size of each file, before it is read. It throws past a limit. */
export function budget(limits: Limits): (size: number) => void {
  let files = 0;
  let bytes = 0;
  return (size) => {
    bytes += size;
    if (++files > limits.files) throw new Error(`it holds more than ${limits.files} files`);
    if (bytes > limits.megabytes * 2 ** 20) throw new Error(`it holds more than ${limits.megabytes} MB`);
  };
}

/** What systems, editors and version control leave in a folder. */
export const isClutter = (name: string): boolean => name.startsWith(".") || name === "__MACOSX";

/** macOS writes names in UTF-8 without saying so, and they then arrive as Latin-1. */
function asUtf8(name: string): string {
  try {
    return /[^\0-\xff]/.test(name) ? name : decodeURIComponent(escape(name));
  } catch {
    return name;
  }
}

function partsOf(name: string): string[] {
  const parts = asUtf8(name).normalize().split(/[/\\]/);
  if (parts[0] === "" || parts.includes("..") || /^[a-z]:[/\\]/i.test(name)) {
    throw new Error(`the file "${name}" would be outside its folder`);
  }
  if (/\p{Cc}/u.test(parts.join("")) || name.length > 240) {
    throw new Error(`${JSON.stringify(name.slice(0, 80))} cannot be a file's name`);
  }
  return parts.filter((part) => part !== "" && part !== ".");
}

function checkNoFileIsAFolder(files: Files): void {
  for (const path of files.keys()) {
    for (let end = path.indexOf("/"); end >= 0; end = path.indexOf("/", end + 1)) {
      const folder = path.slice(0, end);
      if (files.has(folder)) throw new Error(`"${folder}" is both a file and a folder`);
    }
  }
}

export function unzip(zip: Bytes, limits: Limits): Files {
  const spend = budget(limits);
  const filter = (entry: { name: string; size: number; originalSize: number }): boolean => {
    const parts = partsOf(entry.name);
    if (/[/\\]$/.test(entry.name) || parts.length === 0 || parts.some(isClutter)) return false;
    spend(Math.max(entry.size, entry.originalSize));
    return true;
  };
  try {
    const entries = Object.entries(unzipSync(zip, { filter }));
    const files: Files = new Map(entries.map(([name, bytes]) => [partsOf(name).join("/"), bytes as Bytes]));
    checkNoFileIsAFolder(files);
    return files;
  } catch (error) {
    // The library's own errors have a code, and those of a bad offset are RangeErrors.
    const isDamage = error instanceof RangeError || (error instanceof Error && "code" in error);
    throw isDamage ? new Error(`it is damaged or cut short (${messageOf(error)})`) : error;
  }
}

/** An archive with one folder at its top. */
export function zip(folder: string, files: Files): Bytes {
  const entries = [...files].map(([path, bytes]) => [`${folder}/${path}`, bytes]);
  return zipSync(Object.fromEntries(entries)) as Bytes;
}
