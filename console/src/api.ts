import { useEffect, useState } from 'preact/hooks';

const TOKEN_KEY = 'weir-token';
const PAUSE_MS = 250;
const RETRY_MS = 1500;
const LONGEST_REST_MS = 5000;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly remedy?: string,
  ) {
    super(message);
  }
}

/** The token lives in this tab alone and travels in a header. With no cookie, no other site can act with it. */
export const token = {
  get: () => sessionStorage.getItem(TOKEN_KEY),
  set: (value: string) => sessionStorage.setItem(TOKEN_KEY, value),
  clear: () => sessionStorage.removeItem(TOKEN_KEY),
};

export async function request<T>(path: string, body?: object, signal?: AbortSignal): Promise<T> {
  const response = await fetch(`v1/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${token.get()}`, 'content-type': 'application/json' },
    body: body && JSON.stringify(body),
    signal,
  }).catch(() => {
    throw new ApiError(0, 'The service does not answer');
  });
  const answer = await response.json().catch(() => undefined);
  if (response.ok && answer) return answer;
  if (response.ok) throw new ApiError(0, "The service's reply was cut short");
  const { message = `The service answered ${response.status}`, remedy } = answer?.error ?? {};
  throw new ApiError(response.status, message, remedy);
}

const listeners = new Set<() => void>();

/** Has everything on the page read again. */
export function refresh(): void {
  for (const listener of listeners) listener();
}

/** Refreshes the page each time that the service reports a change, until `signal` says to stop. */
export async function followChanges(signal: AbortSignal): Promise<void> {
  let cursor = '';
  while (!signal.aborted) {
    const change = await request<{ cursor: string }>(`changes?after=${cursor}`, undefined, signal).catch(() => {});
    cursor = change?.cursor ?? '';
    refresh();
    await pause(change ? PAUSE_MS : RETRY_MS);
  }
}

export interface Live<T> {
  data?: T;
  error?: ApiError;
}

/** What `read` gives, kept up to date. It gets its last value, and starts afresh when `key` changes. */
export function useLive<T>(key: string, read: (last?: T) => Promise<T> = () => request<T>(key)): Live<T> {
  const [state, setState] = useState<Live<T> & { key?: string }>({});
  useEffect(() => {
    let data: T | undefined;
    let reading = false;
    let stale = false;
    const load = async (): Promise<void> => {
      stale = true;
      if (reading) return;
      reading = true;
      while (stale && listeners.has(load)) {
        stale = false;
        let error: ApiError | undefined;
        const began = performance.now();
        try {
          data = await read(data);
        } catch (failure) {
          error = failure as ApiError;
        }
        if (listeners.has(load)) setState({ key, data, error });
        // A list that is slow to make must not keep the service from its agents.
        await pause(Math.min(LONGEST_REST_MS, 4 * (performance.now() - began)));
      }
      reading = false;
    };
    listeners.add(load);
    void load();
    return () => listeners.delete(load);
  }, [key]);
  return state.key === key ? state : {};
}
