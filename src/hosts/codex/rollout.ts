/** What Codex writes in its transcript and tells no hook. Reads are bounded, so cost does not grow with the session. */
import { readWindow, WINDOW_BYTES } from '../hooks/transcript.js';

/** A turn's first row can lie this many windows back. */
const MAX_WINDOWS = 64;
const TURN_ROW = '"type":"turn_context"';

export function forkedFrom(path: string): string | undefined {
  try {
    const [first = ''] = readWindow(path, 'first').toString().split('\n', 1);
    const parent: unknown = JSON.parse(first).payload.forked_from_id;
    return typeof parent === 'string' ? parent : undefined;
  } catch {
    return undefined;
  }
}

/** The settings that are in force for the latest turn, whatever file or flag they came from. */
export function turnContext(path: string): unknown {
  // Windows overlap by half, so that one of them holds the whole row.
  for (let skip = 0; skip < MAX_WINDOWS * WINDOW_BYTES; skip += WINDOW_BYTES / 2) {
    const bytes = readWindow(path, 'last', skip);
    const at = bytes.lastIndexOf(TURN_ROW);
    const start = at < 0 ? -1 : bytes.lastIndexOf('\n', at);
    if (start < 0 && bytes.length === WINDOW_BYTES) continue;
    try {
      const row = JSON.parse(bytes.subarray(start + 1, bytes.indexOf('\n', at)).toString());
      return row.type === 'turn_context' ? row.payload : undefined;
    } catch {
      return undefined;
    }
  }
  return undefined;
}

/** Quotes inside a row's strings are escaped, so a file that the agent read cannot hold these bytes. */
export function searchedAtProvider(path: string): boolean {
  return readWindow(path, 'last').includes('"type":"web_search_call"');
}
