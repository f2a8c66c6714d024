import { readdirSync, readFileSync, readlinkSync } from "node:fs";

export const isLinux = process.platform === "linux";

function linkTarget(path: string) {
  try {
    return readlinkSync(path);
  } catch {
    return "";
  }
}

/** Every daemon and task works inside its cluster's folder, whether or not it has a record. */
export function processesIn(folder: string) {
  return readdirSync("/proc").filter(
    (pid) => /^\d+$/.test(pid) && linkTarget(`/proc/${pid}/cwd`).startsWith(folder),
  );
}

/** The TCP addresses on which a process listens, each in the kernel's hexadecimal. */
export function listeningSockets(pid: number) {
  const held = readdirSync(`/proc/${pid}/fd`).map((fd) => linkTarget(`/proc/${pid}/fd/${fd}`));
  return ["tcp", "tcp6"]
    .flatMap((table) => readFileSync(`/proc/${pid}/net/${table}`, "utf8").split("\n"))
    .map((line) => line.trim().split(/\s+/))
    .filter((fields) => fields[3] === "0A" && held.includes(`socket:[${fields[9]}]`))
    .map((fields) => fields[1]!.split(":"))
    .map(([host, port]) => ({ isLoopback: host === "0100007F", port: Number.parseInt(port!, 16) }));
}
