import { fail } from '../../errors.ts';
import { type Disk, isOnDisk } from '../../machine/disk.ts';
import { type Statements, statement } from '../builtin.ts';

const FILES_COLUMN = 18;

function split(name: string): [folder: string, stem: string, ending: string] {
  const slash = name.lastIndexOf('\\');
  const [stem, ending = ''] = name.slice(slash + 1).split('.');
  return [name.slice(0, Math.max(0, slash)), stem, ending];
}

/** As in DOS, ? stands for one character and * for the rest. */
function fits(text: string, pattern: string): boolean {
  const head = pattern.split('*')[0];
  return (
    (head !== pattern || text.length <= head.length) &&
    [...head].every((sign, at) => sign === '?' || sign === text[at])
  );
}

function matching(disk: Disk, path: string): string[] {
  const [folder, stem, ending] = split(disk.fullName(path));
  const names = [...disk.files.keys()].filter(
    (name) => split(name)[0] === folder && fits(split(name)[1], stem) && fits(split(name)[2], ending),
  );
  return names.length > 0 ? names : fail('File not found');
}

/** Any of them may look at every name on the disk. */
function withPath(action: (disk: Disk, path: string) => void): Statements[string] {
  return statement(['text'], ({ disk }, path) => action(charged(disk), path));
}

function charged(disk: Disk): Disk {
  disk.clock.spend(4 * (disk.files.size + disk.folders.size));
  return disk;
}

function folderAt(disk: Disk, path: string): string {
  const isThere = path !== '' && isOnDisk(path) && disk.folders.has(disk.fullName(path));
  return isThere ? disk.fullName(path) : fail('Path not found');
}

function isEmpty(disk: Disk, folder: string): boolean {
  return ![...disk.files.keys(), ...disk.folders].some((name) => split(name)[0] === folder);
}

export const FOLDER_STATEMENTS: Statements = {
  KILL: withPath((disk, path) => {
    for (const name of matching(disk, path)) disk.remove(name);
  }),
  CHDIR: withPath((disk, path) => {
    disk.folder = folderAt(disk, path);
  }),
  MKDIR: withPath((disk, path) => {
    const name = isOnDisk(path) ? disk.fileName(path) : fail('Path not found');
    if (disk.files.has(name)) fail('Path/File access error');
    disk.reserve();
    disk.folders.add(name);
  }),
  RMDIR: withPath((disk, path) => {
    const folder = folderAt(disk, path);
    if (folder === disk.folder || !isEmpty(disk, folder)) fail('Path/File access error');
    disk.folders.delete(folder);
  }),
  NAME: statement(['text', 'text'], ({ disk }, from, to) => {
    const old = charged(disk).fullName(from);
    const name = disk.fileName(to);
    const isInside = (path: string): boolean => path === old || path.startsWith(`${old}\\`);
    if (!disk.folders.has(old) || old === '') disk.checkClosed(disk.find(from));
    if (disk.files.has(name)) fail('File already exists');
    if (isInside(name) || isInside(disk.folder)) fail('Path/File access error');
    for (const folder of [...disk.folders].filter(isInside)) {
      disk.folders.delete(folder);
      disk.folders.add(name + folder.slice(old.length));
    }
    for (const [path, stored] of [...disk.files].filter(([path]) => isInside(path))) {
      disk.files.delete(path);
      disk.files.set(name + path.slice(old.length), stored);
    }
  }),
  FILES: statement(['text?'], ({ disk, console, memory }, path = '*.*') => {
    // A bad name is reported before anything is printed.
    disk.fullName(path);
    memory.changes += 1;
    console.write(`C:\\${disk.folder}\r`);
    for (const [, stem, ending] of matching(charged(disk), path).map(split)) {
      if (console.column + FILES_COLUMN > console.width + 1) console.newLine();
      console.write(`${stem.padEnd(8)}${ending ? '.' : ' '}${ending}`.padEnd(FILES_COLUMN));
    }
    console.write(`\r ${disk.free} Bytes free\r`);
  }),
};
