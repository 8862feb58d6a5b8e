import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { scratch, TOOLS } from '../support/weir.js';

export const FRAMEWORKS_PYTHON = join(TOOLS, 'frameworks/bin/python');
export const FRAMEWORKS = {
  what: 'the Python frameworks that .ci/setup.d/11-python-frameworks.sh installs',
  present: existsSync(FRAMEWORKS_PYTHON),
};

/** Compiled modules are kept out of the checkout, and shared, since the frameworks are slow to compile. */
export const pythonEnv = () => ({
  PATH: process.env.PATH,
  HOME: scratch(),
  PYTHONPATH: 'python',
  PYTHONPYCACHEPREFIX: join(TOOLS, 'frameworks/compiled'),
});
