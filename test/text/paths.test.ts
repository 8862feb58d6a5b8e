import { expect, it } from 'vitest';
import { isWithin } from '../../src/text/paths.js';

it.each([
  ['/a', '/a', true],
  ['/a/b', '/a', true],
  ['/a', '/a/', true],
  ['/a/', '/a', true],
  ['/a', '/', true],
  ['/', '/', true],
  ['/ab', '/a', false],
  ['/ab', '/a/', false],
  ['/a', '/a/b', false],
  ['/', '/a', false],
  ['a', '/', false],
])('%s within %s: %s', (path, folder, expected) => expect(isWithin(path, folder)).toBe(expected));
