import type { VNode } from "preact";
import { Heading, Notice } from "../parts/layout.js";
import { beginSession } from "../session.js";

export function SignIn({ reason }: { readonly reason: string }): VNode {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    beginSession(String(new FormData(event.target as HTMLFormElement).get("token")).trim());
  }
  return (
    <main class="sign-in">
      <img src="icon.svg" alt="" width={40} height={40} />
      <Heading title="Sign in" />
      {reason && <Notice tone="bad">{reason}</Notice>}
      <p>
        Run <code>tusker dashboard</code> and open the link that it prints. Or paste a token from{" "}
        <code>tusker token --api view</code>.
      </p>
      <form onSubmit={submit}>
        <input
          name="token"
          type="password"
          aria-label="Token"
          placeholder="Token"
          autocomplete="off"
          pattern="\s*[\w.\-]+\s*"
          required
        />
        <button type="submit">Sign in</button>
      </form>
    </main>
  );
}
