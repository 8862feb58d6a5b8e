import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { refresh, request } from '../api.js';
import { Badge } from './text.js';

/** The buttons that answer a question, and then what came of it. `open` is false once it is no longer pending. */
export function Answer({ id, open }: { id: string; open: boolean }): JSX.Element {
  const [given, setGiven] = useState<boolean>();
  const [failure, setFailure] = useState<string>();
  const sending = useRef(false);
  const answer = async (approved: boolean, event: Event): Promise<void> => {
    if (sending.current) return;
    sending.current = true;
    // The button is about to go, and the keyboard's place must not go with it.
    (event.currentTarget as HTMLElement).closest<HTMLElement>('[data-item]')?.focus();
    try {
      await request(`approvals/${encodeURIComponent(id)}`, { approved });
      setGiven(approved);
      setFailure(undefined);
    } catch (error) {
      setFailure((error as Error).message);
    }
    sending.current = false;
    refresh();
  };
  return (
    <div class="actions">
      {open && given === undefined && (
        <>
          <button type="button" class="primary" aria-keyshortcuts="a" onClick={(event) => answer(true, event)}>
            Approve
          </button>
          <button type="button" aria-keyshortcuts="d" onClick={(event) => answer(false, event)}>
            Decline
          </button>
        </>
      )}
      <span role="status">
        {given === true && <Badge kind="pass">Approved: this call may run once</Badge>}
        {given === false && <Badge kind="deny">Declined</Badge>}
        {given === undefined && !open && <span class="muted">Answered elsewhere, or expired. </span>}
        {failure && `Your answer was not saved: ${failure}.`}
      </span>
    </div>
  );
}
