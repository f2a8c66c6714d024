const PREFIXES = "KMGTPE";

/** Hadoop's way: `512`, `4 K`, `164.9 K`. */
export function formatSize(bytes: number, human: boolean): string {
  if (!human || bytes < 1024) return String(bytes);
  let scaled = bytes / 1024;
  let prefix = 0;
  for (; Number(scaled.toFixed(1)) >= 1024; prefix++) scaled /= 1024;
  return `${Number.isInteger(scaled) ? scaled : scaled.toFixed(1)} ${PREFIXES[prefix]}`;
}

/** `2023-11-14 22:13:20` */
export function formatUtc(ms: number): string {
  return new Date(ms).toISOString().slice(0, 19).replace("T", " ");
}

/** `2023-11-14 22:13` */
export function formatLocalMinute(ms: number): string {
  return formatUtc(ms - new Date(ms).getTimezoneOffset() * 60_000).slice(0, 16);
}
