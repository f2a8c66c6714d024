import type { ConnectTask, TaskConnections } from "../host.js";
import { Reporter } from "../reporter.js";
import { TaskRunner } from "../task-runner.js";
import type { FromTask, MapOutputSource, TaskOrder, TaskResult, ToTask } from "../umbilical.js";
import { HelperThread } from "./helper-thread.js";
import { die, dieWithParent } from "./parent-watch.js";

/** A task process: does what its parent asks, until its parent goes away. */
export function serveTasks(connect: ConnectTask): void {
  // A job's imports must not mistake this process for one that talks to them.
  const send: (message: FromTask) => void = process.send!.bind(process);
  delete process.send;

  const runner = new TaskRunner();
  let hostConfig: unknown;
  // Not `process.ppid`, which is another's if the parent has died already.
  let parentPid: number;
  let watchesParent = false;
  let connections: Promise<TaskConnections>;
  let helper: HelperThread | undefined;
  let onMapOutputs: (attemptId: string, outputs: readonly MapOutputSource[]) => void = () => {};

  function fail(error: unknown): void {
    send({ kind: "failed", failure: runner.explain(error) });
  }

  async function run(order: TaskOrder): Promise<TaskResult> {
    // A thread needs a current directory, and the one in which the job was described may be gone.
    process.chdir(order.jobFolder);
    if (!watchesParent) dieWithParent(parentPid);
    watchesParent = true;
    return runner.run(order, async () => ({
      connections: await connections,
      reporter: new Reporter((progress) => send({ kind: "progress", progress })),
      helper: () => (helper ??= new HelperThread(hostConfig)),
      mapOutputs: (from) =>
        new Promise((resolve) => {
          onMapOutputs = (attemptId, outputs) => attemptId === order.task.attemptId && resolve(outputs);
          send({ kind: "needMapOutputs", from });
        }),
    }));
  }

  process.on("disconnect", die);
  process.on("uncaughtException", fail);
  process.on("message", (message: ToTask) => {
    if (message.kind === "connect") {
      ({ hostConfig, parentPid } = message);
      connections = (async () => connect(hostConfig))();
      // The first task reports it.
      connections.catch(() => {});
    } else if (message.kind === "mapOutputs") {
      onMapOutputs(message.attemptId, message.outputs);
    } else if (message.kind === "mergeParts") {
      runner
        .mergeParts(message.jobFolder, message.parts)
        .then((result) => send({ kind: "done", result }), fail);
    } else {
      const work = message.kind === "run" ? run(message.order) : runner.describe(message.jobFolder);
      work.then((result) => send({ kind: "done", result }), fail);
    }
  });
}
