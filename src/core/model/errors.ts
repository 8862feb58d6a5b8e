/** A failure that the user can mend: `message` names the cause, `remedy` the next step. */
export class WeirError extends Error {
  override readonly name = 'WeirError';

  constructor(
    /** Stable, for programs to match on: `policy.invalid`, `state.unwritable`. */
    readonly code: string,
    message: string,
    readonly remedy?: string,
  ) {
    super(message);
  }
}

/** By name, not `instanceof`: each of the hook's on-demand bundles has its own copy of the class. */
export function isWeirError(error: unknown): error is WeirError {
  return error instanceof Error && error.name === 'WeirError';
}

/** Cause and remedy of any thrown value, as one text. */
export function describeError(error: unknown): string {
  if (isWeirError(error) && error.remedy) return `${error.message}\n${error.remedy}`;
  return error instanceof Error ? error.message : String(error);
}

/** The guard turned the event away for whom it is from. Nothing was lost, and the model must not get it. */
export function isRejection(error: unknown): error is WeirError {
  return isWeirError(error) && /^(context\.|session\.erased)/.test(error.code);
}
