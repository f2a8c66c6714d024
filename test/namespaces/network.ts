import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { COMMAND_ENTRY } from "../../apps/cluster/src/entries.js";

const PREFIX = `tusker-${process.pid}`;
const SWITCH = `${PREFIX}-switch`;

const ip = (...args: string[]) => execFileSync("ip", args, { encoding: "utf8" });

export function mayMakeNamespaces(): boolean {
  if (spawnSync("ip", ["netns", "add", SWITCH]).status !== 0) return false;
  const { status } = spawnSync("ip", ["netns", "exec", SWITCH, "ip", "link", "add", "type", "veth"]);
  ip("netns", "delete", SWITCH);
  return status === 0;
}

/**
 * Hosts in network namespaces, each with a home folder. Their bridge has a namespace of its own,
 * so this machine's network is untouched and no packet can leave.
 */
export class Network {
  readonly #root = mkdtempSync(join(tmpdir(), "tusker-hosts-"));
  readonly #namespaces: string[] = [];

  build(hosts: readonly string[]): void {
    this.#addNamespace(SWITCH);
    ip("-n", SWITCH, "link", "add", "name", "bridge0", "up", "type", "bridge");
    const addressOf = (host: string) => `192.0.2.${hosts.indexOf(host) + 1}`;
    for (const host of hosts) {
      const own = this.#addNamespace(`${PREFIX}-${host}`);
      ip(
        "-n",
        SWITCH,
        "link",
        "add",
        "name",
        `to-${host}`,
        "type",
        "veth",
        "peer",
        "name",
        "eth0",
        "netns",
        own,
      );
      ip("-n", SWITCH, "link", "set", `to-${host}`, "master", "bridge0", "up");
      ip("-n", own, "address", "add", `${addressOf(host)}/24`, "dev", "eth0");
      for (const link of ["lo", "eth0"]) ip("-n", own, "link", "set", link, "up");
      mkdirSync(this.home(host));
      // As on Debian, a host's own name stands for loopback.
      const names = hosts.map((other) => `${other === host ? "127.0.1.1" : addressOf(other)} ${other}\n`);
      writeFileSync(join(this.home(host), "hosts"), `127.0.0.1 localhost\n${names.join("")}`);
    }
    mkdirSync(join(this.#root, "bin"));
    this.#provide("tusker", `exec "${process.execPath}" "${COMMAND_ENTRY}" "$@"`);
    // Called as `rsync -rp FOLDER/ HOST:FOLDER/`.
    this.#provide("rsync", `cp -rpT "$2" "${this.#root}/$(echo "$3" | tr : /)"`);
  }

  home(host: string): string {
    return join(this.#root, host);
  }

  /** `ip netns exec` gives the script mounts of its own, so only it sees that /etc/hosts. */
  start(host: string, script: string): ChildProcess {
    const shell = ["bash", "-ec", `mount --bind hosts /etc/hosts\n${script}`];
    return spawn("ip", ["netns", "exec", `${PREFIX}-${host}`, ...shell], {
      cwd: this.home(host),
      env: { ...process.env, PATH: `${join(this.#root, "bin")}:${process.env.PATH}`, no_proxy: "*" },
    });
  }

  async run(host: string, script: string): Promise<string> {
    const child = this.start(host, script);
    const [stdout, stderr, [code]] = await Promise.all([
      text(child.stdout!),
      text(child.stderr!),
      once(child, "exit"),
    ]);
    if (code !== 0) throw new Error(`On ${host}, ${script} ended with ${code}:\n${stderr}`);
    return stdout;
  }

  /** The link stays up and packets vanish, so nobody is told. */
  cutOff(host: string): void {
    ip("-n", SWITCH, "link", "set", `to-${host}`, "nomaster");
  }

  reconnect(host: string): void {
    ip("-n", SWITCH, "link", "set", `to-${host}`, "master", "bridge0");
  }

  lastLogLines(): string {
    const script = "tail -n 8 */tusker/logs/*.{log,stderr} | cut -c 1-300";
    return spawnSync("bash", ["-c", script], { cwd: this.#root, encoding: "utf8" }).stdout;
  }

  /** Only processes that were started here can be in these namespaces. */
  remove(): void {
    for (const namespace of this.#namespaces) {
      for (let pids = pidsIn(namespace); pids.length > 0; pids = pidsIn(namespace))
        spawnSync("bash", ["-c", `kill -KILL ${pids.join(" ")}`]);
      ip("netns", "delete", namespace);
    }
    rmSync(this.#root, { recursive: true });
  }

  #addNamespace(name: string): string {
    ip("netns", "add", name);
    this.#namespaces.push(name);
    return name;
  }

  #provide(command: string, script: string): void {
    writeFileSync(join(this.#root, "bin", command), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
}

function pidsIn(namespace: string): string[] {
  return ip("netns", "pids", namespace).split("\n").filter(Boolean);
}
