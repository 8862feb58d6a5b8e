import { afterAll, beforeAll, describe } from 'vitest';
import { FileStore } from '../../src/store/files/file-store.js';
import { PostgresStore } from '../../src/store/postgres/postgres-store.js';
import { stateLaws } from '../core/state-laws.js';
import { POSTGRES, startPostgres } from '../server/postgres.js';
import { describeWith, scratch } from '../support/weir.js';

describe('on files', () =>
  stateLaws(
    () => new FileStore(scratch()),
    ({ home }) => new FileStore(home),
    2,
  ));

describeWith(POSTGRES, 'on PostgreSQL', () => {
  let [server, replicas] = [undefined, []];
  beforeAll(async () => {
    server = await startPostgres();
    const url = await server.database();
    replicas = [await PostgresStore.open(url), await PostgresStore.open(url)];
  });
  afterAll(async () => {
    await Promise.all(replicas.map((store) => store.close()));
    await server?.stop();
  });
  stateLaws(
    () => replicas[0],
    () => replicas[1],
    2,
  );
});
