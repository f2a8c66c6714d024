import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Job, Priority } from "#api";
import { call } from "../api.js";
import { words } from "../format.js";
import { Dialog } from "../parts/dialog.js";
import { Notice } from "../parts/layout.js";

const PRIORITIES: readonly Priority[] = ["VERY_HIGH", "HIGH", "NORMAL", "LOW", "VERY_LOW"];

export function Actions({ job, path }: { readonly job: Job; readonly path: string }): VNode {
  const [priority, setPriority] = useState<string>(job.priority);
  const [isConfirming, setConfirming] = useState(false);
  const [error, setError] = useState("");
  useEffect(() => setPriority(job.priority), [job.priority]);

  function act(...[action, options]: Parameters<typeof call>): void {
    setError("");
    call(`${path}/${action}`, options).catch(({ message }: Error) => {
      setError(message);
      setPriority(job.priority);
    });
  }

  function prioritise(chosen: string): void {
    setPriority(chosen);
    act("priority", { method: "PUT", body: { priority: chosen } });
  }

  return (
    <>
      <div class="actions">
        <label>
          Priority
          <select value={priority} onChange={({ currentTarget }) => prioritise(currentTarget.value)}>
            {PRIORITIES.map((each) => (
              <option key={each} value={each}>
                {words(each)}
              </option>
            ))}
          </select>
        </label>
        <button type="button" class="bad" onClick={() => setConfirming(true)}>
          Kill…
        </button>
      </div>
      {error && <Notice tone="bad">{error}</Notice>}
      {isConfirming && (
        <Dialog title="Kill this job?" size="small" onClose={() => setConfirming(false)}>
          <p>Its tasks are stopped, and what they have written is discarded.</p>
          <footer>
            <form method="dialog" onSubmit={() => act("kill", { method: "POST" })}>
              <button type="submit" class="bad">
                Kill the job
              </button>
            </form>
          </footer>
        </Dialog>
      )}
    </>
  );
}
