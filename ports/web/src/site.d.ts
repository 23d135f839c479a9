// What bundle/site.ts makes at build time.
declare module "gait:site" {
  /** The text of each bundled script, by its path in the game. The editor needs no game to have them. */
  export const BUNDLED: Record<string, string>;
  export const MODULE_SIZES: Record<string, number>;
  /** Changes with the module, so that a browser never mixes cached files of two builds. */
  export const STAMP: string;
}
