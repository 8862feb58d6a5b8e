import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { plainDigest } from '../../src/store/digest.js';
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

describe('the file store of a resident process', () => {
  storeSuite(async () => new FileStore(scratch(), { resident: true }));

  it('takes turns with another, and sees what that wrote', async () => {
    const home = scratch();
    const stores = [new FileStore(home, { resident: true }), new FileStore(home)];
    const count = (store) =>
      store.transact('s', async (transaction) => (transaction.summary = (transaction.summary ?? 0) + 1));
    for (let round = 0; round < 3; round++) await Promise.all([...stores, ...stores].map(count));
    expect(await count(stores[0])).toBe(13);
    await stores[0].close();
  });
});

it('names files by SHA-256, with or without node:crypto', () => {
  const anyText = fc
    .array(fc.nat(0xffff), { maxLength: 200, size: 'max' })
    .map((units) => String.fromCharCode(...units));
  const agrees = (text: string) => {
    expect(plainDigest(text)).toBe(createHash('sha256').update(text, 'utf16le').digest('hex').slice(0, 32));
  };
  fc.assert(fc.property(anyText, agrees), { seed: 1, numRuns: 500 });
});
