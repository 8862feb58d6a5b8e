/** What one contained command may touch, beyond the system and its toolchains. All paths are absolute and real. */
export interface Walls {
  /** The one folder that it can change. */
  project: string;
  /** The user's home folder, as `HOME` names it. It is empty inside, but for toolchains and caches. */
  home: string;
  /** More that it can read, such as the repository around the project. */
  readable: string[];
  /** Inside the project. They can be neither changed nor moved. */
  readOnly: string[];
  /** Inside those again. */
  writable: string[];
  /** They cannot be read, wherever they lie. */
  hidden: string[];
  /** Its own files in the machine's temporary folder. One that does not exist yet is put there when the command ends. */
  temporary: string[];
}

export function wallsAround(project: string, home: string, more: Partial<Walls> = {}): Walls {
  return { project, home, readable: [], readOnly: [], writable: [], hidden: [], temporary: [], ...more };
}
