// Starts the Weir of the checkout that this extension was installed from.
const { existsSync } = require('node:fs');
const { homedir } = require('node:os');
const { join } = require('node:path');

// Gemini CLI copies an extension, and notes where from. A linked one runs in place.
const record = join(__dirname, '.gemini-extension-install.json');
const source = existsSync(record) ? require(record).source : __dirname;
// A project's `.env` can set WEIR_HOME for hooks.
process.argv.splice(2, Number.POSITIVE_INFINITY, 'hook', '--host', 'gemini', '--home', join(homedir(), '.weir'));
require(join(source, '../../dist/weir.cjs'));
