import { describe } from 'vitest';
import { FileStore } from '../../src/store/files/file-store.js';
import { MemoryStore } from '../../src/store/memory.js';
import { scratch } from '../support/weir.js';
import { storeSuite } from './suite.js';

describe('the memory store', () => storeSuite(async () => new MemoryStore()));
describe('the file store', () => storeSuite(async () => new FileStore(scratch())));
describe('the file store, as each hook opens it anew', () =>
  storeSuite(async () => {
    const home = scratch();
    return Object.assign(new FileStore(home), {
      transact: (session, work) => new FileStore(home).transact(session, work),
    });
  }));
