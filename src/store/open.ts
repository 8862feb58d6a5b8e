import { WeirError } from '../core/model/errors.js';
import { FileStore } from './files/file-store.js';
import type { Store } from './store.js';

/** PostgreSQL where there is a URL, else the files in the home. */
export async function openStore(
  url: string | undefined,
  home: string,
  resident = false,
  onSlow?: () => void,
): Promise<Store> {
  if (!url) return new FileStore(home, { resident });
  if (!/^postgres(ql)?:\/\//.test(url))
    throw new WeirError(
      'store.url',
      'the store is not a PostgreSQL URL',
      'Give postgres://user@host/database, or leave it out to use files.',
    );
  return (await import('./postgres/postgres-store.js')).PostgresStore.open(url, onSlow);
}
