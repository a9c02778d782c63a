/** Reception works the desk. An owner also edits the site, the accounts and the settings. */
export const ROLES = ["owner", "reception"] as const;

export type Role = (typeof ROLES)[number];
