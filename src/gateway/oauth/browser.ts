import { spawn } from 'node:child_process';
import { inheritedEnvironment } from '../server-entry.js';

function opener(): string[] | undefined {
  const { BROWSER, DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (BROWSER) return BROWSER === 'none' ? undefined : [BROWSER];
  if (process.platform === 'darwin') return ['open'];
  if (process.platform === 'win32') return ['rundll32', 'url.dll,FileProtocolHandler'];
  return DISPLAY || WAYLAND_DISPLAY ? ['xdg-open'] : undefined;
}

/** A server chose the link, so no shell sees it. Where nothing opens, the user has it in the log. */
export function openInBrowser(link: URL): void {
  const [command, ...args] = opener() ?? [];
  if (command === undefined) return;
  spawn(command, [...args, link.href], { stdio: 'ignore', detached: true, env: inheritedEnvironment() })
    .on('error', () => {})
    .unref();
}
