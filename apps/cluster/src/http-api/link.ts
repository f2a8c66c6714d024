import { systemUser } from "@tusker/filesystem";
import type { ClusterFolder } from "../cluster/folder.js";
import { ClusterTokens } from "../token/cluster-tokens.js";
import { signInLink } from "./sign-in.js";

export async function dashboardLink(folder: ClusterFolder): Promise<string> {
  // Throws for a cluster that is down, and for a copy of the folder that has access to files only.
  folder.access("full");
  const { dashboard } = folder.description();
  if (!dashboard) throw new Error("This cluster has no dashboard yet. Run `tusker cluster up`.");
  const tokens = await ClusterTokens.open(folder);
  return signInLink(dashboard, (claims) => tokens.issue(claims), systemUser(), Date.now());
}
