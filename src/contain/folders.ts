/** Where the sandbox keeps its files, under Weir's home. */
import { join } from 'node:path';
import { digest } from '../store/digest.js';

/** A plain id stays readable, since the shell prefix must find its folder by it. */
export function sessionFolder(home: string, session: string): string {
  const name = /^[a-z-]+:[\w-]{1,128}$/.test(session) ? session.replace(':', '-') : digest(session);
  return join(sandboxFiles(home).sessions, name);
}

export function sandboxFiles(home: string): Record<'folder' | 'program' | 'tested' | 'sessions', string> {
  const folder = join(home, 'sandbox');
  return {
    folder,
    /** The path of the bubblewrap that `init` found. A project could put another on the PATH. */
    program: join(folder, 'bubblewrap'),
    /** The last self-test that passed. */
    tested: join(folder, 'self-test.json'),
    /** One folder for each session. */
    sessions: join(folder, 'sessions'),
  };
}
