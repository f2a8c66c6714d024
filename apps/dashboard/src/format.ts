const NUMBER = new Intl.NumberFormat("en");
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });
const BYTE_UNITS = ["B", "KB", "MB", "GB", "TB", "PB"];

export function number(value: number): string {
  return NUMBER.format(value);
}

export function counted(count: number, noun: string): string {
  return `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function bytes(count: number): string {
  const power = Math.min(BYTE_UNITS.length - 1, Math.floor(Math.log2(Math.max(1, count)) / 10));
  return `${number(Number((count / 1024 ** power).toFixed(1)))} ${BYTE_UNITS[power]}`;
}

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.max(0, Math.round(ms))} ms`;
  if (ms < 60_000) return `${Number((ms / 1000).toFixed(1))} s`;
  const [hours, minutes, seconds] = [ms / 3_600_000, (ms / 60_000) % 60, (ms / 1000) % 60].map(Math.floor);
  return hours ? `${hours} h ${minutes} min` : `${minutes} min ${seconds} s`;
}

/** Of something that has not ended, until now. */
export function elapsed(startMs: number, endMs: number): number {
  return (endMs || Date.now()) - startMs;
}

export function moment(ms: number): string {
  return MOMENT.format(ms);
}

/** Rounds down, so that only what is complete shows 100%. */
export function percent(fraction: number): string {
  return `${Math.floor(100 * fraction + 1e-9)}%`;
}

/** `VERY_HIGH` reads "Very high". */
export function words(constant: string): string {
  return constant.charAt(0).toUpperCase() + constant.slice(1).toLowerCase().replaceAll("_", " ");
}

export function permissions(mode: number): string {
  return Array.from("rwxrwxrwx", (letter, at) => (mode & (0o400 >> at) ? letter : "-")).join("");
}
