import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Attempt } from "#api";
import { duration, number } from "../format.js";
import { Card } from "../parts/layout.js";
import { CATEGORIES, categoryOf, titleOf } from "./categories.js";
import { type Bar, type Lanes, layOut, nearestBar, neighbour, ticks } from "./lanes.js";

/** The drawing's own units: it is stretched to fit. A lane is one high. */
const WIDTH = 1000;
const BAR_WIDTH_MIN = 1;
/** A failure among ten thousand attempts must still show. */
const NOTABLE_WIDTH_MIN = 3;
const TICKS_MAX = 8;

interface Props {
  readonly attempts: readonly Attempt[];
  readonly open: (attemptId: string) => void;
}

/** One path for each colour, not an element for each attempt, so that the page stays small whatever the job. */
export function Timeline({ attempts, open }: Props): VNode {
  const layout = useMemo(() => layOut(attempts, Date.now()), [attempts]);
  const layers = useMemo(() => layersOf(layout), [layout]);
  const { nodes, lanes, spanMs } = layout;
  const [pointedId, setPointedId] = useState("");
  const pointed = lanes.flat().find(({ attempt }) => attempt.attemptId === pointedId);
  const point = (bar: Bar | undefined): void => setPointedId(bar?.attempt.attemptId ?? "");
  const times = ticks(spanMs, TICKS_MAX);

  function barAt({ currentTarget, clientX, clientY }: MouseEvent): Bar | undefined {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    const lane = lanes[Math.floor((lanes.length * (clientY - top)) / height)];
    return lane && nearestBar(lane, (spanMs * (clientX - left)) / width);
  }

  function move(event: KeyboardEvent): void {
    const next = neighbour(layout, pointed ?? lanes[0]![0]!, event.key);
    if (!next) return;
    event.preventDefault();
    point(next);
  }

  const legend = (
    <ul class="legend">
      {layers.map(({ name, label, count }) => (
        <li key={name} class={name}>
          {label} <b>{number(count)}</b>
        </li>
      ))}
    </ul>
  );
  return (
    <Card title="Timeline" aside={legend}>
      <div class="timeline" style={{ "--lanes": lanes.length, "--nodes": nodes.length }}>
        <ol>
          {nodes.map(({ node, lanes }) => (
            <li key={node} style={{ flexGrow: lanes }}>
              <span class="clipped">{node}</span>
            </li>
          ))}
        </ol>
        <button
          type="button"
          aria-label="Attempts by node. Arrow keys choose one, and Enter opens it."
          onPointerMove={(event) => point(barAt(event))}
          onPointerDown={(event) => point(barAt(event))}
          onFocus={() => point(pointed ?? lanes[0]![0])}
          onKeyDown={move}
          onClick={() => open(pointedId)}
        >
          <svg viewBox={`0 0 ${WIDTH} ${lanes.length}`} preserveAspectRatio="none" aria-hidden="true">
            <path
              class="grid"
              d={times.map((ms) => `M${(WIDTH * ms) / spanMs} 0V${lanes.length}`).join("")}
            />
            <path class="grid" d={nodes.map(({ firstLane }) => `M0 ${firstLane}H${WIDTH}`).join("")} />
            {layers.map(({ name, outline }) => (
              <path key={name} class={name} d={outline} />
            ))}
            {pointed && <path class="pointed" d={outlineOf(pointed, spanMs)} />}
          </svg>
        </button>
        <div class="axis">
          {times.map((ms) => (
            <span key={ms} style={{ left: `${(100 * ms) / spanMs}%` }}>
              {ms === 0 ? "0" : duration(ms)}
            </span>
          ))}
        </div>
      </div>
      <footer aria-live="polite">
        <span>
          {pointed
            ? describe(pointed)
            : "Point at an attempt, or use the arrow keys. A click or Enter opens its log."}
        </span>
      </footer>
    </Card>
  );
}

interface Layer {
  readonly name: string;
  readonly label: string;
  readonly count: number;
  readonly outline: string;
}

function layersOf({ lanes, spanMs }: Lanes): Layer[] {
  const bars = lanes.flat();
  function layer(name: string, label: string, has: (attempt: Attempt) => boolean): Layer {
    const own = bars.filter(({ attempt }) => has(attempt));
    return { name, label, count: own.length, outline: own.map((bar) => outlineOf(bar, spanMs)).join("") };
  }
  return [
    ...Object.entries(CATEGORIES).map(([name, label]) =>
      layer(name, label, (attempt) => categoryOf(attempt) === name),
    ),
    layer("speculative", "Speculative", ({ speculative }) => speculative),
  ].filter(({ count }) => count > 0);
}

function outlineOf({ attempt, lane, fromMs, toMs }: Bar, spanMs: number): string {
  const widthMin = attempt.speculative || attempt.state === "failed" ? NOTABLE_WIDTH_MIN : BAR_WIDTH_MIN;
  // A gap parts a bar from the next, where there is room for one.
  const width = Math.max(widthMin, (WIDTH * (toMs - fromMs)) / spanMs - BAR_WIDTH_MIN).toFixed(1);
  return `M${((WIDTH * fromMs) / spanMs).toFixed(1)} ${lane + 0.15}h${width}v.7h-${width}z`;
}

function describe({ attempt, fromMs, toMs }: Bar): string {
  const { node, state, locality, speculative } = attempt;
  const parts = [
    `${titleOf(attempt)} on ${node}`,
    state,
    locality !== "none" && CATEGORIES[locality].toLowerCase(),
    speculative && "speculative",
    duration(toMs - fromMs),
  ];
  return parts.filter(Boolean).join(" · ");
}
