/** Whose walls hold what Weir cannot see into: its own, the host's, or none. */
export const SANDBOX_LEVELS = ['weir', 'host', 'off'] as const;
export type SandboxLevel = (typeof SANDBOX_LEVELS)[number];
