import type { Expander } from '../expansion.js';

export const expander: Expander = {
  async expand({ args }) {
    return [{ tool: 'shell:unknown', args }];
  },
};
