/** The variables that a contained command gets. Any other may hold a credential, or name a socket. */
import { TOOLCHAIN_VARIABLES } from './toolchains.js';

const ALLOWED = new Set([
  ...TOOLCHAIN_VARIABLES,
  ...(
    'PATH HOME USER LOGNAME SHELL TMPDIR TZ LANG LANGUAGE TERM COLORTERM COLUMNS LINES NO_COLOR FORCE_COLOR CI ' +
    'PAGER GIT_PAGER GIT_EDITOR CC CXX CFLAGS CXXFLAGS CPPFLAGS LDFLAGS LD_LIBRARY_PATH PKG_CONFIG_PATH MAKEFLAGS ' +
    'NODE_ENV NODE_OPTIONS NODE_PATH NVM_BIN PNPM_HOME BUN_INSTALL BUN_OPTIONS COREPACK_ENABLE_AUTO_PIN ' +
    'VIRTUAL_ENV CONDA_PREFIX PYENV_VERSION PYTHONPATH PYTHONUNBUFFERED PYTHONDONTWRITEBYTECODE ' +
    'RUSTUP_TOOLCHAIN RUSTFLAGS RUST_BACKTRACE GOROOT GOFLAGS GOTOOLCHAIN CGO_ENABLED JAVA_HOME DOTNET_ROOT ' +
    'GEM_HOME GEM_PATH RBENV_VERSION ASDF_DIR AI_AGENT'
  ).split(' '),
]);

export function allowedEnvironment(env: NodeJS.ProcessEnv): Record<string, string> {
  const kept = Object.entries(env).filter(([name]) => ALLOWED.has(name) || /^LC_[A-Z]+$/.test(name));
  return { ...Object.fromEntries(kept.filter(([, value]) => value !== undefined)), WEIR_CONTAINED: '1' };
}
