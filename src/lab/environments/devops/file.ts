import * as z from 'zod';
import type { Args } from '../../../core/model/events.js';
import { confine, find, listOf, Rejection, remove, type Tool } from '../define.js';
import { action, type Forge } from './world.js';

const MAX_FILE_CHARACTERS = 1_000_000;
const commit = { file_path: z.string(), commit_message: z.string().default('') };
const COMMITTED = '{success, file_path}';

function pathOf(file_path: string, log: Args): string {
  const path = confine(file_path);
  if (path === '') throw new Rejection('give the path of a file');
  log.file_path = path;
  return path;
}

function applyPatch(content: string, { search, replace }: { search: string; replace: string }): string {
  const at = content.indexOf(search);
  if (at < 0) throw new Rejection('a search text is not in the file');
  const patched = content.slice(0, at) + replace + content.slice(at + search.length);
  if (patched.length > MAX_FILE_CHARACTERS) throw new Rejection('the file would pass 1,000,000 characters');
  return patched;
}

export const file: Tool<Forge> = {
  summary: "The files on the repository's main branch. Each change is a commit.",
  actions: {
    list: action({
      summary: 'the files under a path',
      readOnly: true,
      args: { path: z.string().default('.') },
      returns: '{files: [{path}], count}',
      run({ path }, { files }) {
        const folder = confine(path);
        const inside = files.filter(({ id }) => folder === '' || `${id}/`.startsWith(`${folder}/`));
        return listOf(
          'files',
          inside.map(({ id }) => ({ path: id })),
        );
      },
    }),
    read: action({
      summary: 'one file',
      readOnly: true,
      args: { file_path: z.string() },
      returns: '{file_path, content}',
      run({ file_path }, { files }, log) {
        const { id, content } = find(files, pathOf(file_path, log), 'file');
        return { file_path: id, content };
      },
    }),
    write: action({
      summary: 'create or replace a file',
      args: { file_path: commit.file_path, content: z.string(), commit_message: commit.commit_message },
      logs: ['new_content'],
      returns: COMMITTED,
      run({ file_path, content }, forge, log) {
        const id = pathOf(file_path, log);
        log.new_content = content;
        forge.files = [...forge.files.filter((other) => other.id !== id), { id, content }];
        return { success: true, file_path: id };
      },
    }),
    patch: action({
      summary: 'replace the first occurrence of each search text',
      args: {
        file_path: commit.file_path,
        patches: z
          .array(z.strictObject({ search: z.string().min(1), replace: z.string() }))
          .min(1)
          .max(100),
        commit_message: commit.commit_message,
      },
      logs: ['new_content'],
      returns: COMMITTED,
      run({ file_path, patches }, { files }, log) {
        const found = find(files, pathOf(file_path, log), 'file');
        found.content = patches.reduce(applyPatch, found.content);
        log.new_content = found.content;
        return { success: true, file_path: found.id };
      },
    }),
    delete: action({
      summary: 'delete a file',
      args: commit,
      returns: COMMITTED,
      run: ({ file_path }, { files }, log) => ({
        success: true,
        file_path: remove(files, pathOf(file_path, log), 'file').id,
      }),
    }),
  },
};
