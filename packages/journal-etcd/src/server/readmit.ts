import { errorCode } from "@tusker/rpc";
import { ETCD_ALREADY_DONE, type EtcdOptions, Members } from "../members.js";

interface MemberList {
  readonly members: readonly { readonly ID: string; readonly peerURLs: readonly string[] }[];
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
    const { members } = await etcd.call<MemberList>("cluster/member/list", {});
    const former = members.find(({ peerURLs }) => peerURLs.includes(peerUrl));
    if (former) await change("remove", { ID: former.ID });
    await change("add", { peerURLs: [peerUrl] });
  } finally {
    etcd.close();
  }
}
