// The differences between two versions of a text.
import { diff } from "@codemirror/merge";
import { ChangeSet, Text } from "@codemirror/state";

/** Small changes that turn `before` into `after`, so that a cursor elsewhere stays put. */
export function changesBetween(before: string, after: string): ChangeSet {
  const changes = diff(before, after, { scanLimit: 2000 }).map(({ fromA, toA, fromB, toB }) => ({
    from: fromA,
    to: toA,
    insert: after.slice(fromB, toB),
  }));
  return ChangeSet.of(changes, before.length);
}

/** Both sets of edits, where `ours` and `theirs` each began as `base`. */
export function merge(base: string, ours: string, theirs: string): string {
  const moved = changesBetween(base, theirs).map(changesBetween(base, ours));
  return moved.apply(Text.of(ours.split("\n"))).toString();
}
