/** All that a hook may need of policies' sources, as one bundle. */
export { loadPolicy } from './load.js';
export { loadProjectRules, looksLikePolicy, looksLikeProjectRules } from './project-file.js';
