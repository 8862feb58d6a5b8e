import { describe } from 'vitest';
import { MemoryStore } from '../../src/store/memory.js';
import { stateLaws } from './state-laws.js';

describe('in memory', () =>
  stateLaws(
    () => new MemoryStore(),
    (store) => store,
    3,
  ));
