import { readFile } from 'node:fs/promises';
import { packageFile } from '../../package-files.js';
import type { App } from '../http/request.js';

const FILES = [
  ['/', 'index.html', 'text/html'],
  ['/console/main.js', 'main.js', 'text/javascript'],
  ['/console/style.css', 'style.css', 'text/css'],
  ['/console/icon.svg', 'icon.svg', 'image/svg+xml'],
] as const;

/** The page shows attackers' text to people who can approve, so even a fault in it must not run or load anything. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join('; ');

/** The page itself holds no data, so it needs no token. */
export function addConsoleRoutes(app: App): void {
  for (const [path, file, type] of FILES) {
    app.get(path, async (request) =>
      request.body(await readFile(packageFile('dist', 'console', file), 'utf8'), 200, {
        'content-type': `${type}; charset=utf-8`,
        'content-security-policy': POLICY,
        'cross-origin-opener-policy': 'same-origin',
        'referrer-policy': 'same-origin',
      }),
    );
  }
}
