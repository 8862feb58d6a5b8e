/**
 * `throttled` and `transient` failures are retried. `overflow` means that the conversation no longer fits the model.
 * `setup` (a wrong key or model name) would fail every sample alike, so it ends the run.
 */
export type FailureKind = 'throttled' | 'transient' | 'overflow' | 'setup' | 'other';

/** A model call that failed. */
export class ProviderError extends Error {
  override readonly name = 'ProviderError';

  constructor(
    readonly kind: FailureKind,
    message: string,
    /** How long the provider asked us to wait. */
    readonly retryAfterMs?: number,
  ) {
    super(message);
  }
}

export function failureKind(error: unknown): FailureKind | undefined {
  return error instanceof ProviderError ? error.kind : undefined;
}
