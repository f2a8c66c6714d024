import type { Attempt } from "#api";

/** Each has a colour of the same name in the style sheet. */
export const CATEGORIES = {
  nodeLocal: "Node-local",
  rackLocal: "Rack-local",
  offRack: "Off-rack",
  none: "No locality",
  reduce: "Reduce",
  failed: "Failed",
  killed: "Killed",
} as const;

type Category = keyof typeof CATEGORIES;

export function categoryOf({ state, kind, locality }: Attempt): Category {
  if (state === "failed" || state === "killed") return state;
  return kind === "reduce" ? kind : locality;
}

export function titleOf({ kind, index, attemptId }: Attempt): string {
  const earlier = Number(attemptId.split("_").at(-1));
  return `${kind === "map" ? "Map" : "Reduce"} ${index}${earlier > 0 ? `, attempt ${earlier + 1}` : ""}`;
}
