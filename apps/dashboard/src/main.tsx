import { render } from "preact";
import { redeemLink } from "./api.js";
import { App } from "./app.js";
import { placeOf } from "./links.js";
import { currentSession, onSessionChange } from "./session.js";
import { SignIn } from "./views/sign-in.js";

function show(): void {
  const { token, reason } = currentSession();
  render(token ? <App key={token} {...placeOf(location.hash)} /> : <SignIn reason={reason} />, document.body);
}

async function navigate(): Promise<void> {
  await redeemLink();
  show();
}

onSessionChange(show);
addEventListener("hashchange", navigate);
void navigate();
