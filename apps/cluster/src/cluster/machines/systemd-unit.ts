import { userInfo } from "node:os";
import { COMMAND_ENTRY } from "../../entries.js";
import { drainTimeoutMs } from "../drain.js";
import type { ClusterFolder } from "../folder.js";
import { daemonsToRun, ownMachine } from "./own-machine.js";

/** For the other daemons to stop, once the TaskTracker has drained. */
const STOP_S_MAX = 90;
/** Where the servers and tasks' programs are found. The rest of the environment may hold secrets. */
const KEPT_VARIABLES = ["PATH", "NATS_SERVER", "ETCD", "NODE_EXTRA_CA_CERTS"];

/** A service that runs `cluster join` with this user, this Node and this copy of Tusker. */
export function systemdUnit(folder: ClusterFolder, rack: string | undefined): string {
  daemonsToRun(folder, rack);
  const args = [
    COMMAND_ENTRY,
    "cluster",
    "join",
    "--cluster",
    folder.path,
    ...(rack ? ["--rack", rack] : []),
  ];
  // In arguments, systemd would put a variable's value in place of a single $.
  const command = [process.execPath, ...args.map((arg) => arg.replaceAll("$", "$$$$"))];
  const variables = KEPT_VARIABLES.filter((name) => process.env[name]).map(
    (name) => `${name}=${process.env[name]}`,
  );
  return `[Unit]
Description=Tusker on ${ownMachine(folder).name}
Wants=network-online.target
After=network-online.target

[Service]
User=${userInfo().username}
Environment=${variables.map(quoted).join(" ")}
ExecStart=${command.map(quoted).join(" ")}
Restart=on-failure
RestartSec=5
# SIGTERM goes to join alone, which drains the machine and stops its daemons in order.
KillMode=mixed
TimeoutStopSec=${Math.ceil(drainTimeoutMs(folder.description()) / 1000) + STOP_S_MAX}
# A task that runs out of memory must not take the machine's daemons with it.
OOMPolicy=continue
LimitNOFILE=65536
NoNewPrivileges=yes

[Install]
WantedBy=multi-user.target
`;
}

/** systemd reads JSON's escapes, and takes a single % for a specifier. */
function quoted(word: string): string {
  return JSON.stringify(word).replaceAll("%", "%%");
}
