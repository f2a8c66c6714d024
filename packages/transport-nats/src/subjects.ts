import { randomBytes } from "node:crypto";

/*
 * Permissions rest on two trees of subjects:
 *
 *   tusker.to.ADDRESS.…     what is sent to whoever listens at an address
 *   tusker.inbox.USER.ID.…  what comes back to one of a user's clients
 */
const INBOXES = "tusker.inbox.";

/** Any text as one token: dots, spaces and wildcards mean something in a subject. */
export function toToken(text: string): string {
  return encodeURIComponent(text).replaceAll(".", "%2E").replaceAll("*", "%2A");
}

export function addressSubject(address: string): string {
  return `tusker.to.${toToken(address)}`;
}

export function userSubject(user: string): string {
  return `${INBOXES}${toToken(user)}`;
}

/** Cannot be guessed, so that only those who were sent it can write to a subject that holds it. */
export function randomToken(): string {
  return randomBytes(12).toString("base64url");
}

/**
 * The server lets a sender name any subject for the reply. A listener that replied outside the
 * inboxes would lend its own permissions to the sender.
 */
export function isInbox(subject: string | undefined): subject is string {
  return subject?.startsWith(INBOXES) ?? false;
}
