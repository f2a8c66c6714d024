import { type Query, withQuery } from "./api.js";

export function link(view: string, query: Query = {}): string {
  return withQuery(`#/${view}`, query);
}

export interface Place {
  readonly view: string;
  readonly query: Query;
}

export function placeOf(hash: string): Place {
  const [, view = "jobs", query = ""] = /^#\/(\w+)(?:\?(.*))?$/.exec(hash) ?? [];
  return { view, query: Object.fromEntries(new URLSearchParams(query)) };
}
