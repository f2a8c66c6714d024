import { errorCode } from "@tusker/rpc";
import { ETCD_ALREADY_DONE, type EtcdOptions, Members } from "../members.js";

interface ListedMember {
  readonly ID: string;
  readonly peerURLs: readonly string[];
  /** Missing from when it is admitted anew until it has started. */
  readonly name?: string;
  /** Missing until it has started. */
  readonly clientURLs?: readonly string[];
}

/** Members that have yet to form a cluster answer nothing, so its first start waits this long. */
const INQUIRY_MS_MAX = 1000;

/** Whether the others know that the member at `peerUrl` has run before. False if none answers. */
export async function wasMember(peerUrl: string, others: EtcdOptions): Promise<boolean> {
  const etcd = new Members({ ...others, timeoutMs: INQUIRY_MS_MAX });
  try {
    const member = await findMember(etcd, peerUrl);
    return !member?.name || member.clientURLs !== undefined;
  } catch {
    return false;
  } finally {
    etcd.close();
  }
}

/**
 * Has the other members forget the one at `peerUrl`, and expect a new one there. One that came back
 * empty under its old identity would have forgotten its votes and the entries that it had acknowledged.
 */
export async function readmit(peerUrl: string, others: EtcdOptions): Promise<void> {
  const etcd = new Members(others);
  const change = (method: string, message: object): Promise<unknown> =>
    etcd.call(`cluster/member/${method}`, message).catch((error) => {
      if (errorCode(error) !== ETCD_ALREADY_DONE) throw error;
    });
  try {
    const former = await findMember(etcd, peerUrl);
    if (former) await change("remove", { ID: former.ID });
    await change("add", { peerURLs: [peerUrl] });
  } finally {
    etcd.close();
  }
}

async function findMember(etcd: Members, peerUrl: string): Promise<ListedMember | undefined> {
  const { members } = await etcd.call<{ members: readonly ListedMember[] }>("cluster/member/list", {});
  return members.find(({ peerURLs }) => peerURLs.includes(peerUrl));
}
