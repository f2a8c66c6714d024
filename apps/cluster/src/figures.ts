export function amount(count: number, noun: string): string {
  return `${digits(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Not `toLocaleString`: loading the locale data takes a tenth of a small job's time. */
export function digits(count: number): string {
  return String(count).replace(/(?<!\.\d*)\B(?=(\d{3})+\b)/g, ",");
}

export function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}
