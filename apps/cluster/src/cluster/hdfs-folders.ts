export const SYSTEM_FOLDER = "/system";

/** Holds the resources of running jobs, their local input, and results on their way to a client. */
export const STAGING_FOLDER = `${SYSTEM_FOLDER}/staging`;

/** Where a user's relative paths start. */
export function homeFolder(user: string): string {
  return `/user/${user}`;
}
