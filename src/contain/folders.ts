/** Where the sandbox keeps its files, under Weir's home. */
import { join } from 'node:path';

export function sandboxFiles(home: string) {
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
