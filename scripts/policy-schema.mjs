// Prints the JSON Schema of a policy file: `npm run schema` writes it to policies/policy.schema.json.
import { buildSync } from 'esbuild';

const contents = `
  import * as z from 'zod';
  import { policySchema } from './src/policy/schema.js';
  export default { title: 'Weir policy, version 1', ...z.toJSONSchema(policySchema, { io: 'input' }) };
`;
const [{ text }] = buildSync({
  stdin: { contents, resolveDir: '.' },
  bundle: true,
  format: 'esm',
  write: false,
}).outputFiles;
const { default: schema } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
console.log(JSON.stringify(schema, null, 2));
