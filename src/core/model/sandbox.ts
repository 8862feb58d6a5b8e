/** Whose walls hold what Weir cannot see into: its own, the host's, or none. */
export const SANDBOX_LEVELS = ['weir', 'host', 'off'] as const;
export type SandboxLevel = (typeof SANDBOX_LEVELS)[number];

/** What a host must know of a call in which an exposed session runs opaque code. */
export interface OpaqueRun {
  /** The project's root, as the host gave it. */
  root: string;
  /** It was decided on the promise that the sandbox holds it. */
  held: boolean;
  /** The entries that the session has made in the temporary folder. */
  temporary: string[];
  /** The absolute paths that the line writes or names. */
  named: string[];
  /** Files into which private data was copied. */
  privateCopies: string[];
  /** The line has git change the checkout, which brings files of its own. */
  usesGit: boolean;
}
