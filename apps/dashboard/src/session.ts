/** The token is kept in local storage, which is this origin's alone. A cookie would go to every port of the host. */
const KEY = "tusker-token";
const changes = new EventTarget();

/** Why the last session ended, or the last link failed. */
let reason = "";

export function currentSession(): { token: string | null; reason: string } {
  return { token: localStorage.getItem(KEY), reason };
}

export function beginSession(token: string): void {
  localStorage.setItem(KEY, token);
  changes.dispatchEvent(new Event("change"));
}

export function endSession(why = ""): void {
  reason = why;
  localStorage.removeItem(KEY);
  changes.dispatchEvent(new Event("change"));
}

/** In this tab or another. */
export function onSessionChange(listener: () => void): void {
  changes.addEventListener("change", listener);
  addEventListener("storage", listener);
}
