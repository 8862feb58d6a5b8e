import type { Invocation } from '../invocation.js';
import { passArguments, runFile } from '../running.js';

/** `npm create vite` runs the package `create-vite`, and `npm create @acme/x` runs `@acme/create-x`. */
export function readCreate(call: Invocation): void {
  const [name] = call.operands;
  const spec = name && call.destination(name);
  if (spec === undefined) {
    call.add({ kind: 'write', path: `${call.dir}/package.json`, changes: '' });
    return;
  }
  const whole = /^@[^/]+$/.test(spec) ? `${spec}/create` : spec.replace(/^(@[^/]+\/)?/, '$1create-');
  call.add({ kind: 'package', ecosystem: 'npm', spec: whole, dir: call.dir });
  call.add({ kind: 'output', label: 'outside' });
}

/** `go run`, `go doc` and `go list` fetch a package whose path begins with a host, unless the project requires it. */
export function readGoPackage(call: Invocation): void {
  const runs = call.name.endsWith('run');
  for (const operand of call.operands) {
    const text = call.exact(operand) ?? '';
    const isLocal = /^[./]|\.go$/.test(text);
    if (isLocal && runs) runFile(call, operand, []);
    if (isLocal || !/^[^/]*\.[^/]*(?:\/|@)/.test(text)) continue;
    call.add({ kind: 'output', label: 'outside' });
    // Without a version, only what go.mod lists is fetched.
    if (text.includes('@') || call.has('-versions', '-u'))
      call.add({ kind: 'package', ecosystem: 'go', spec: text, dir: call.dir });
  }
  passArguments(call, call.parsed.rest);
}
