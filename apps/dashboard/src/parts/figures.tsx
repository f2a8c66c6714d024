import type { ComponentChildren, VNode } from "preact";
import type { Space } from "#api";
import { bytes, number, words } from "../format.js";

export type Tone = "good" | "info" | "warn" | "bad" | "muted";

const TONES: Readonly<Record<string, Tone>> = {
  running: "info",
  succeeded: "good",
  healthy: "good",
  live: "good",
  awaited: "warn",
  decommissioning: "warn",
  unhealthy: "warn",
  blacklisted: "bad",
  failed: "bad",
  dead: "bad",
  missing: "bad",
};

export function toneOf(state: string): Tone {
  return TONES[state.toLowerCase()] ?? "muted";
}

export function Badge({ state }: { readonly state: string }): VNode {
  return <span class={`badge ${toneOf(state)}`}>{words(state)}</span>;
}

interface MeterProps {
  readonly fraction: number;
  /** Says in words what the bar shows. */
  readonly children: string;
  readonly tone?: Tone;
  /** A fraction to hold it against. */
  readonly mark?: number | undefined;
}

export function Meter({ fraction, mark, tone = "info", children }: MeterProps): VNode {
  const along = (part: number): string => `${100 * Math.min(1, part || 0)}%`;
  return (
    <span class={`meter ${tone}`}>
      <span class="track">
        <span class="fill" style={{ width: along(fraction) }} />
        {mark !== undefined && <span class="mark" style={{ left: along(mark) }} />}
      </span>
      <span>{children}</span>
    </span>
  );
}

export function SlotMeter({ used, total }: { readonly used: number; readonly total: number }): VNode {
  return <Meter fraction={used / total}>{`${number(used)} / ${number(total)}`}</Meter>;
}

export function SpaceMeter({ usedBytes, freeBytes }: Space): VNode {
  return (
    <Meter
      fraction={usedBytes / (usedBytes + freeBytes)}
    >{`${bytes(usedBytes)}, ${bytes(freeBytes)} free`}</Meter>
  );
}

interface TileProps {
  readonly label: string;
  readonly value: string;
  readonly tone?: Tone | false;
  readonly children?: ComponentChildren;
}

export function Tile({ label, value, tone, children }: TileProps): VNode {
  return (
    <div class="tile">
      <span>{label}</span>
      <strong class={tone || undefined}>{value}</strong>
      {children}
    </div>
  );
}
