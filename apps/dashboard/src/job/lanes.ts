import type { Attempt } from "#api";

export interface Bar {
  readonly attempt: Attempt;
  readonly lane: number;
  /** From the start of the first attempt. */
  readonly fromMs: number;
  readonly toMs: number;
}

export interface Lanes {
  readonly nodes: readonly { readonly node: string; readonly firstLane: number; readonly lanes: number }[];
  /** Each lane's bars, earliest first. */
  readonly lanes: readonly (readonly Bar[])[];
  readonly spanMs: number;
}

const inNaturalOrder = new Intl.Collator("en", { numeric: true }).compare;

/** Gives each node as many lanes as it ran attempts at once, those of maps first. */
export function layOut(attempts: readonly Attempt[], nowMs: number): Lanes {
  const inOrder = attempts.toSorted((a, b) => a.startedMs - b.startedMs);
  const originMs = inOrder[0]!.startedMs;
  const names = [...new Set(attempts.map(({ node }) => node))].sort(inNaturalOrder);
  const byNode = new Map(names.map((node) => [node, { map: [] as Attempt[], reduce: [] as Attempt[] }]));
  for (const attempt of inOrder) byNode.get(attempt.node)![attempt.kind].push(attempt);

  const lanes: Bar[][] = [];
  function stack(ofOneKind: readonly Attempt[]): void {
    const first = lanes.length;
    for (const attempt of ofOneKind) {
      const fromMs = attempt.startedMs - originMs;
      const toMs = Math.max(fromMs, (attempt.finishedMs || nowMs) - originMs);
      let lane = first;
      while (lane < lanes.length && lanes[lane]!.at(-1)!.toMs > fromMs) lane++;
      lanes[lane] ??= [];
      lanes[lane]!.push({ attempt, lane, fromMs, toMs });
    }
  }
  const nodes = Array.from(byNode, ([node, { map, reduce }]) => {
    const firstLane = lanes.length;
    stack(map);
    stack(reduce);
    return { node, firstLane, lanes: lanes.length - firstLane };
  });
  return { nodes, lanes, spanMs: lanes.reduce((span, lane) => Math.max(span, lane.at(-1)!.toMs), 1) };
}

export function nearestBar(lane: readonly Bar[], atMs: number): Bar {
  const distance = ({ fromMs, toMs }: Bar): number => Math.max(0, fromMs - atMs, atMs - toMs);
  return lane.reduce((best, bar) => (distance(bar) < distance(best) ? bar : best));
}

/** Where a key leads from `bar`. Undefined for a key that leads nowhere. */
export function neighbour({ lanes }: Lanes, bar: Bar, key: string): Bar | undefined {
  const lane = lanes[bar.lane]!;
  const across = (step: number): Bar =>
    nearestBar(lanes[bar.lane + step] ?? lane, (bar.fromMs + bar.toMs) / 2);
  const along = (step: number): Bar => lane[lane.indexOf(bar) + step] ?? bar;
  return {
    ArrowLeft: along(-1),
    ArrowRight: along(1),
    ArrowUp: across(-1),
    ArrowDown: across(1),
    Home: lane[0],
    End: lane.at(-1),
  }[key];
}

const TICK_STEPS_MS = [1, 10, 100, 1000, 10_000, 60_000, 600_000, 3_600_000, 36_000_000].flatMap((unit) => [
  unit,
  2 * unit,
  3 * unit,
  5 * unit,
]);

/** Round times for the axis, at most `countMax` after zero. */
export function ticks(spanMs: number, countMax: number): number[] {
  const stepMs = TICK_STEPS_MS.find((step) => step * countMax >= spanMs) ?? spanMs / countMax;
  return Array.from({ length: Math.ceil(spanMs / stepMs) }, (_, at) => at * stepMs);
}
