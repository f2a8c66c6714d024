import type { VNode } from "preact";
import type { Attempt, TaskLog } from "#api";
import { bytes, duration, elapsed, moment } from "../format.js";
import { useApi } from "../live.js";
import { Dialog } from "../parts/dialog.js";
import { Badge } from "../parts/figures.js";
import { Empty, Facts, Loaded, Notice, Text } from "../parts/layout.js";
import { titleOf } from "./categories.js";

export function AttemptDialog({
  attempt,
  onClose,
}: {
  readonly attempt: Attempt;
  readonly onClose: () => void;
}): VNode {
  const { attemptId, state, startedMs, finishedMs, failure } = attempt;
  const log = useApi<TaskLog>(`attempts/${attemptId}/log`, state === "running");
  return (
    <Dialog title={titleOf(attempt)} size="large" onClose={onClose}>
      <Facts
        of={{
          State: <Badge state={state} />,
          Id: attemptId,
          Node: attempt.node,
          Started: moment(startedMs),
          Time: duration(elapsed(startedMs, finishedMs)),
          Status: attempt.status,
        }}
      />
      {failure && <Notice tone="bad">{failure}</Notice>}
      <Loaded live={log}>
        {({ text, skippedBytes }) => (
          <>
            {skippedBytes > 0 && (
              <p class="hint">
                The first {bytes(skippedBytes)} are left out. <code>tusker job logs {attemptId}</code> prints
                all.
              </p>
            )}
            {text ? <Text label="Log">{text}</Text> : <Empty>It has printed nothing.</Empty>}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
