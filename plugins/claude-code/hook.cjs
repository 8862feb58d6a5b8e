// Starts the Weir of the checkout that this plugin runs in.
const { homedir } = require('node:os');
const { join } = require('node:path');

// A project's settings can set HOME and WEIR_HOME for hooks, so the home is read from where the host keeps plugins.
const [, userHome = homedir()] = /^(.*)[\\/]\.claude[\\/]plugins[\\/]/.exec(process.env.CLAUDE_PLUGIN_DATA ?? '') ?? [];
process.argv.splice(2, Number.POSITIVE_INFINITY, 'hook', '--host', 'claude-code', '--home', join(userHome, '.weir'));
require('../../dist/weir.cjs');
