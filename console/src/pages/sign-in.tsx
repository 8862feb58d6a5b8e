import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { token } from '../api.js';

export function SignIn({ reason, onSignedIn }: { reason?: string; onSignedIn(): void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    token.set(field.current?.value.trim() ?? '');
    onSignedIn();
  };
  return (
    <main>
      <form class="empty sign-in" onSubmit={submit}>
        <h1>Sign in to Weir</h1>
        {reason && (
          <p class="banner" role="alert">
            {reason}
          </p>
        )}
        <label>
          Reviewer's token
          <input ref={field} type="password" autocomplete="current-password" pattern="\s*[!-~]+\s*" required />
        </label>
        <button type="submit" class="primary">
          Sign in
        </button>
        <p class="muted">
          It is the value of <code>WEIR_REVIEWER_TOKEN</code>, or yours in the file of tokens. With neither,{' '}
          <code>weir serve</code> printed one when it started.
        </p>
      </form>
    </main>
  );
}
