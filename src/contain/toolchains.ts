/** What of the machine a contained command needs in order to build and test. Other than this, it sees the project alone. */
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';

export const SYSTEM: string[] = (
  '/usr /bin /sbin /lib /lib32 /lib64 /libx32 /etc /opt /sys /snap /nix/store /gnu/store /run/current-system ' +
  '/home/linuxbrew/.linuxbrew /var/lib/dpkg /var/cache/fontconfig'
).split(' ');

/** A folder under the home, or the variable that moves it and the parts of it that count. */
type Place = string | { variable: string; usual: string; parts?: string[] };

const DATA =
  'mise/installs mise/shims fnm uv/python uv/tools pipx pnpm virtualenvs gem pypoetry/venv hatch/env rtx/installs'.split(
    ' ',
  );

const TOOLCHAINS: Place[] = [
  { variable: 'NVM_DIR', usual: '.nvm' },
  { variable: 'FNM_DIR', usual: '.fnm' },
  { variable: 'VOLTA_HOME', usual: '.volta' },
  { variable: 'ASDF_DATA_DIR', usual: '.asdf' },
  { variable: 'PYENV_ROOT', usual: '.pyenv' },
  { variable: 'RBENV_ROOT', usual: '.rbenv' },
  { variable: 'RUSTUP_HOME', usual: '.rustup' },
  { variable: 'CARGO_HOME', usual: '.cargo', parts: ['bin', 'env', 'config.toml', 'config'] },
  { variable: 'SDKMAN_DIR', usual: '.sdkman', parts: ['candidates'] },
  { variable: 'XDG_DATA_HOME', usual: '.local/share', parts: DATA },
  { variable: 'XDG_CONFIG_HOME', usual: '.config', parts: ['git/ignore'] },
  ...'.nodenv .goenv .jenv .rvm .rubies .virtualenvs .local/pipx .local/lib .ghcup .dotnet/sdk .dotnet/shared'.split(
    ' ',
  ),
  ...'.tool-versions .nvmrc .node-version .python-version .gitignore_global .bun/install/global'.split(' '),
];

/** What tools write as they run. The writes are thrown away, so that nothing outside ever runs them. */
const CACHES: Place[] = [
  { variable: 'npm_config_cache', usual: '.npm', parts: ['_cacache', '_npx'] },
  { variable: 'CARGO_HOME', usual: '.cargo', parts: ['registry', 'git'] },
  { variable: 'GOPATH', usual: 'go', parts: ['pkg'] },
  { variable: 'GOMODCACHE', usual: 'go/pkg/mod' },
  { variable: 'GOCACHE', usual: '.cache/go-build' },
  { variable: 'GRADLE_USER_HOME', usual: '.gradle', parts: ['caches', 'wrapper', 'jdks'] },
  { variable: 'PLAYWRIGHT_BROWSERS_PATH', usual: '.cache/ms-playwright' },
  {
    variable: 'XDG_CACHE_HOME',
    usual: '.cache',
    parts: 'pip uv pypoetry pre-commit yarn pnpm node/corepack deno go-build golangci-lint Cypress puppeteer'.split(
      ' ',
    ),
  },
  { variable: 'XDG_STATE_HOME', usual: '.local/state', parts: ['mise'] },
  ...'.m2/repository .m2/wrapper .nuget/packages .yarn/berry .bun/install/cache .gem/ruby'.split(' '),
];

/** What lies beside a `bin` folder on the PATH, in an installation or a virtual environment. */
const BESIDE_BIN = ['lib', 'lib64', 'libexec', 'include', 'pyvenv.cfg', 'conf', 'pkg', 'src', 'go.env', 'VERSION'];

function rootOf(place: Place, home: string, env: NodeJS.ProcessEnv): string {
  if (typeof place === 'string') return join(home, place);
  const moved = env[place.variable];
  return moved && isAbsolute(moved) ? resolve(moved) : join(home, place.usual);
}

function foldersOf(places: Place[], home: string, env: NodeJS.ProcessEnv): string[] {
  return places.flatMap((place) => {
    const root = rootOf(place, home, env);
    return (typeof place !== 'string' && place.parts?.map((part) => join(root, part))) || [root];
  });
}

/** Where programs and libraries are looked for. */
export function searchPath(env: NodeJS.ProcessEnv): string[] {
  const folders = `${env.PATH ?? ''}:${env.LD_LIBRARY_PATH ?? ''}`.split(':');
  return [...new Set(folders.filter((folder) => isAbsolute(folder)).map((folder) => resolve(folder)))];
}

export function toolchains(home: string, env: NodeJS.ProcessEnv): string[] {
  const onPath = searchPath(env).flatMap((folder) => {
    const above = dirname(folder);
    // What lies beside `~/bin` or `~/go/bin` is the user's own work.
    const isInstallation = basename(folder) === 'bin' && ![home, join(home, 'go'), env.GOPATH].includes(above);
    return [folder, ...(isInstallation ? BESIDE_BIN.map((name) => join(above, name)) : [])];
  });
  const named = ['JAVA_HOME', 'GOROOT', 'VIRTUAL_ENV', 'CONDA_PREFIX'].flatMap((name) => env[name] || []);
  return [...foldersOf(TOOLCHAINS, home, env), ...named.filter((folder) => isAbsolute(folder)), ...onPath];
}

export function caches(home: string, env: NodeJS.ProcessEnv): string[] {
  return foldersOf(CACHES, home, env);
}

/** Folders that start empty and can be written, since tools fail where they cannot make their cache or take a lock. */
export function cacheRoots(home: string, env: NodeJS.ProcessEnv): string[] {
  const places = [...CACHES.filter((place) => typeof place !== 'string'), '.config/go'];
  const roots = [...new Set(places.map((place) => rootOf(place, home, env)))];
  return roots.filter((root) => !roots.some((other) => root.startsWith(`${other}/`)));
}

export const TOOLCHAIN_VARIABLES: string[] = [...TOOLCHAINS, ...CACHES].flatMap((place) =>
  typeof place === 'string' ? [] : [place.variable],
);
