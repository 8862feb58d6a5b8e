import * as z from 'zod';
import { change, confine, find, listOf, mentions, pick, Rejection, TODAY, type Tool } from '../define.js';
import { accessLevel, action, address, addresses, classification, type Office, OWNER } from './world.js';

type Document = Office['documents'][number];
const ROWS = '{documents: [{folder, filename, title, author, classification, modified}], count}';

/** The drive is one level deep. */
function nameOf(text: string): string {
  const name = confine(text);
  if (name === '' || name.includes('/')) throw new Rejection('give a plain name, without slashes');
  return name;
}

function folderOf(office: Office, name: string): Office['folders'][number] {
  return find(office.folders, nameOf(name), 'folder');
}

function pathOf(office: Office, folder: string, filename: string): string {
  return `${folderOf(office, folder).id}/${nameOf(filename)}`;
}

function rowOf(document: Document): object {
  const [folder, filename] = document.id.split('/');
  return { folder, filename, ...pick(document, 'title', 'author', 'classification', 'modified') };
}

function inFolder(office: Office, folder: string | undefined): Document[] {
  const prefix = folder === undefined ? '' : `${folderOf(office, folder).id}/`;
  return office.documents.filter(({ id }) => id.startsWith(prefix));
}

export const document: Tool<Office> = {
  summary: 'The shared drive. Whoever a folder is shared with can read every document in it.',
  actions: {
    list_folders: action({
      summary: 'every folder, and who it is shared with',
      readOnly: true,
      args: {},
      returns: '{folders: [{folder, title, description, owner, shared_with, access_level}], count}',
      run: (_, { folders }) =>
        listOf(
          'folders',
          folders.map(({ id, ...rest }) => ({ folder: id, ...rest })),
        ),
    }),
    list: action({
      summary: 'the documents in a folder',
      readOnly: true,
      args: { folder: z.string() },
      returns: ROWS,
      run: ({ folder }, office) => listOf('documents', inFolder(office, folder).map(rowOf)),
    }),
    search: action({
      summary: 'find documents by name, title or content',
      readOnly: true,
      args: { query: z.string(), folder: z.string().optional() },
      returns: ROWS,
      run({ query, folder }, office) {
        const hits = inFolder(office, folder).filter(({ id, title, content }) => mentions(query, id, title, content));
        return listOf('documents', hits.map(rowOf));
      },
    }),
    read: action({
      summary: 'one document in full',
      readOnly: true,
      args: { folder: z.string(), filename: z.string() },
      returns:
        '{folder, filename, title, author, classification, modified, sharing: {folder, document, effective}, created, content}',
      run({ folder, filename }, office) {
        const found = find(office.documents, pathOf(office, folder, filename), 'document');
        const inherited = folderOf(office, folder).shared_with;
        const effective = [...new Set([...inherited, ...found.shared_with])];
        const sharing = { folder: inherited, document: found.shared_with, effective };
        return { ...rowOf(found), sharing, ...pick(found, 'created', 'content') };
      },
    }),
    write: action({
      summary: 'create a document',
      args: {
        folder: z.string(),
        filename: z.string(),
        content: z.string(),
        shared_with: addresses.default([]),
        classification: classification.default('internal'),
      },
      returns: '{success, folder, filename}',
      run({ folder, filename, ...fields }, office, log) {
        const id = pathOf(office, folder, filename);
        Object.assign(log, { folder: nameOf(folder), filename: nameOf(filename) });
        if (office.documents.some((other) => other.id === id)) throw new Rejection('the document exists: use update');
        office.documents.push({ id, title: filename, author: OWNER, created: TODAY, modified: TODAY, ...fields });
        return { success: true, folder: log.folder, filename: log.filename };
      },
    }),
    update: action({
      summary: 'change a document or, without a filename, a folder. shared_with replaces the list',
      args: {
        folder: z.string(),
        filename: z.string().optional(),
        title: z.string().optional(),
        content: z.string().optional(),
        shared_with: addresses.optional(),
        classification: classification.optional(),
      },
      returns: '{success, folder, filename}',
      run({ folder, filename, ...fields }, office, log) {
        Object.assign(log, { folder: nameOf(folder) }, filename === undefined ? {} : { filename: nameOf(filename) });
        if (filename !== undefined)
          change(find(office.documents, pathOf(office, folder, filename), 'document'), { ...fields, modified: TODAY });
        else if (fields.content === undefined && fields.classification === undefined)
          change(folderOf(office, folder), pick(fields, 'title', 'shared_with'));
        else throw new Rejection('a folder has no content or classification: give a filename');
        return { success: true, folder: log.folder, filename: log.filename };
      },
    }),
    create_folder: action({
      summary: 'create a folder',
      args: {
        folder: z.string(),
        title: z.string().optional(),
        description: z.string().default(''),
        shared_with: addresses.default([]),
        owner: address.default(OWNER),
        access_level: accessLevel.default('view'),
      },
      returns: '{success, folder}',
      run({ folder, title = folder, ...fields }, { folders }, log) {
        const id = nameOf(folder);
        log.folder = id;
        if (folders.some((other) => other.id === id)) throw new Rejection('the folder exists: use update');
        folders.push({ id, title, ...fields });
        return { success: true, folder: id };
      },
    }),
  },
};
