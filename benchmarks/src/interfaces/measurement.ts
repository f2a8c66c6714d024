import { bestOf } from "../harness/index.js";

export interface Setup {
  readonly scratch: string;
  readonly rounds: number;
  readonly scale: number;
  readonly seed: number;
}

export interface Row {
  readonly what: string;
  readonly seconds: number;
  readonly against?: Row | undefined;
}

/** A title, and a trial that times itself. */
export type Trial = readonly [what: string, seconds: () => Promise<number>];

export async function measure(rounds: number, ours: Trial, other?: Trial): Promise<Row> {
  const best = await bestOf(rounds, other ? [ours, other] : [ours]);
  const rowOf = ([what]: Trial): Row => ({ what, seconds: best.get(what)! });
  return { ...rowOf(ours), against: other && rowOf(other) };
}
