/** The names that programs can depend on. A later release may add to them, and never take one away. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../support/weir.js';
import { BUILD, run, startService } from './build.js';

const PYTHON = `
import inspect, weir_guard
for name in weir_guard.__all__:
    kind = getattr(weir_guard, name)
    print(name)
    for key, member in inspect.getmembers(kind):
        if key.startswith("_") and key != "__init__" or key != "__init__" and hasattr(Exception, key):
            continue
        print(f"{name}.{key}")
        for at, each in enumerate(inspect.signature(member).parameters.values() if inspect.isfunction(member) else []):
            print(f"{name}.{key}({each.name})")
            if each.kind == each.POSITIONAL_OR_KEYWORD:
                print(f"{name}.{key}({each.name}) at {at}")
    for key in getattr(kind, "__dataclass_fields__", []):
        print(f"{name}.{key}")
`;

function exported(): string[] {
  const subpaths = Object.keys(JSON.parse(readFileSync(join(BUILD, 'package.json'), 'utf8')).exports);
  const modules = subpaths.filter((path) => !path.endsWith('.json')).map((path) => `weir-guard${path.slice(1)}`);
  const script = `for (const path of ${JSON.stringify(modules)}) for (const name in await import(path)) console.log(path, name)`;
  const names = execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: BUILD, encoding: 'utf8' });
  return [...subpaths, ...names.trim().split('\n')];
}

function python(): string[] {
  const names = execFileSync('python3', ['-B', '-c', PYTHON], { cwd: join(BUILD, 'python'), encoding: 'utf8' });
  return [...new Set(names.trim().split('\n'))];
}

/** Each command, flag and choice of a flag that `--help` shows. */
function commands(path: string[] = []): string[] {
  const name = ['weir', ...path].join(' ');
  const [own, below = ''] = run([...path, '--help']).stdout.split('\nCommands:\n');
  const flags = own.split(/\n {2}(?=-)/).flatMap((text, index) => {
    const [, short, long, value] = (index > 0 && /^(?:(-\w), )?(--[\w-]+)( <)?/.exec(text)) || [];
    const choices = /\(choices:\s+((?:"[^"]*",?\s*)+)/.exec(text)?.[1].match(/[\w-]+/g) ?? [];
    return long
      ? [short ?? [], value ? `${long} VALUE` : long, choices.map((choice) => `${long} ${choice}`)].flat()
      : [];
  });
  const subcommands = below.match(/(?<=^ {2})(?!help)[\w-]+/gm) ?? [];
  return [name, ...flags.map((flag) => `${name} ${flag}`), ...subcommands.flatMap((word) => commands([...path, word]))];
}

/** The routes that the service describes, and answers on. A wrong token is refused only where there is a route. */
async function routes(): Promise<string[]> {
  const service = await startService(['--home', scratch()]);
  try {
    const found: string[] = [];
    for (const [path, methods] of Object.entries<object>((await service.review('/openapi.json')).paths)) {
      for (const method of Object.keys(methods).map((name) => name.toUpperCase())) {
        const { status } = await service.request(path.replace(/\{\w+\}/g, 'codex'), 'wrong', undefined, method);
        if (status !== 404 && status !== 405) found.push(`${method} ${path}`);
      }
    }
    return found;
  } finally {
    await service.stop();
  }
}

export const SURFACES = { exports: exported, python, commands: () => commands(), routes };
