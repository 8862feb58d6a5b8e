/** A host's sandbox holds `git commit` too, and so must let all code write git's objects, refs and index. */
import { createHash } from 'node:crypto';
import { entriesOf, filesBelow, readBytes, readText, repositoryOf } from '../../analysis/workspace/files.js';
import { gitFolders } from '../../analysis/workspace/repository.js';

const MAX_INDEX_BYTES = 64 * 1024 * 1024;
const MAX_REFS = 5000;
/** From git's `gitformat-index`: an entry is 40 bytes of status, an object's id, flags, and a padded name. */
const [HEADER, STATUS, MODE, ID, EXTENDED] = [12, 40, 24, 20, 0x4000];

/** What is staged, without the files' times, which any `git status` rewrites. An index of another form stays whole. */
function staged(index: Buffer): Buffer[] {
  if (index.length < HEADER || index.readUInt32BE(4) > 3) return [index];
  const parts: Buffer[] = [];
  for (let [at, left] = [HEADER, index.readUInt32BE(8)]; left > 0; left--) {
    const flags = at + STATUS + ID;
    const end =
      flags + 4 < index.length ? index.indexOf(0, flags + (index.readUInt16BE(flags) & EXTENDED ? 4 : 2)) : -1;
    if (end < 0) return [index];
    parts.push(index.subarray(at + MODE, at + MODE + 4), index.subarray(at + STATUS, end));
    at += (end - at + 8) & ~7;
  }
  return parts;
}

/** Changes whenever HEAD, a branch, a tag or what is staged does. */
export function historyOf(project: string): string {
  const repository = repositoryOf(project);
  if (repository === undefined) return '';
  const { own, common } = gitFolders(repository);
  // A fetch in an editor moves the remotes' refs at any time, and nothing pushes those by itself.
  const refs = entriesOf(`${common}/refs`)
    .filter(({ name }) => name !== 'remotes')
    .flatMap(({ name }) => [`${common}/refs/${name}`, ...filesBelow(`${common}/refs/${name}`, MAX_REFS, () => true)]);
  const texts = [`${own}/HEAD`, `${common}/packed-refs`, ...refs].map((path) => [path, readText(path)]);
  const hash = createHash('sha256').update(JSON.stringify(texts.filter(([, text]) => text !== undefined)));
  const index = readBytes(`${own}/index`, MAX_INDEX_BYTES);
  return hash
    .update(Buffer.concat(index ? staged(index) : []))
    .digest('hex')
    .slice(0, 16);
}
