// Scripts as text. The editor sees "\n" and no byte-order mark; the file keeps its own.
import type { Bytes } from "./paths.ts";

const startsWith = (bytes: Bytes, mark: number[]): boolean => mark.every((byte, at) => bytes[at] === byte);

function decodeUtf32(bytes: Bytes, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let text = "";
  for (let at = 4; at + 4 <= bytes.length; at += 4) {
    const code = view.getUint32(at, littleEndian);
    text += String.fromCodePoint(code > 0x10ffff ? 0xfffd : code);
  }
  return text;
}

function decode(bytes: Bytes): string {
  if (startsWith(bytes, [0xff, 0xfe, 0, 0])) return decodeUtf32(bytes, true);
  if (startsWith(bytes, [0, 0, 0xfe, 0xff])) return decodeUtf32(bytes, false);
  if (startsWith(bytes, [0xff, 0xfe])) return new TextDecoder("utf-16le").decode(bytes);
  if (startsWith(bytes, [0xfe, 0xff])) return new TextDecoder("utf-16be").decode(bytes);
  return new TextDecoder().decode(bytes);
}

export const textOf = (bytes: Bytes): string => decode(bytes).replace(/\r\n?/g, "\n");

/** UTF-8, with the line ends of `before`, and its mark if that was UTF-8's. */
export function bytesOf(text: string, before: Bytes = new Uint8Array()): Bytes {
  const ending = decode(before).match(/\r\n?|\n/)?.[0] ?? "\n";
  const mark = startsWith(before, [0xef, 0xbb, 0xbf]) ? "\ufeff" : "";
  return new TextEncoder().encode(mark + text.replaceAll("\n", ending));
}

export function sameBytes(a: Bytes | undefined, b: Bytes | undefined): boolean {
  if (a === b) return true;
  return !!a && !!b && a.length === b.length && a.every((byte, at) => byte === b[at]);
}

export function fromBase64(text: string): Bytes {
  const letters = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

export function toBase64Url(bytes: Bytes): string {
  const letters = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(letters).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
