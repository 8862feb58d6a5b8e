/** Past a limit, a result is outside text, a prompt vouches no further, and a call is refused. */
export const LIMITS = {
  resultCharacters: 4 * 1024 * 1024,
  resultFields: 200_000,
  depth: 64,
  promptCharacters: 256 * 1024,
  /** The most recent of the user's words that searches and `copy` are compared with. */
  userTextCharacters: 32 * 1024,
  vouchersPerEvent: 20_000,
  callCharacters: 8 * 1024 * 1024,
  callValues: 50_000,
  /** Of a session's context, as JSON. */
  contextCharacters: 4096,
  /** Of a session, tool or call. */
  nameCharacters: 1024,
  /** Of the texts and arguments in one journal record. */
  recordCharacters: 1024 * 1024,
} as const;
