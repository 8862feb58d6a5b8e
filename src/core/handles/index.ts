/** What the handlers use where a host offers `reveal`. No hook does, so the guard loads this on demand. */
export { decideFilled, echoesIn, noteFilled } from './fill.js';
export { withHandles } from './kept.js';
export { passedOn } from './notice.js';
export { onReveal } from './reveal.js';
