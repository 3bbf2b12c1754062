import { fail } from '../errors.ts';
import type { Disk } from '../machine/disk.ts';
import type { Args, Statements } from './args.ts';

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

function withPath(action: (disk: Disk, path: string) => unknown): (args: Args) => void {
  return (args) => {
    const path = args.text();
    args.run(() => {
      args.machine.left -= args.machine.disk.files.size;
      action(args.machine.disk, path());
    });
  };
}

function folderAt(disk: Disk, path: string): string {
  return disk.folders.has(disk.fullName(path)) ? disk.fullName(path) : fail('Path not found');
}

export const FOLDER_STATEMENTS: Statements = {
  KILL: withPath((disk, path) => matching(disk, path).map((name) => disk.remove(name))),
  CHDIR: withPath((disk, path) => Object.assign(disk, { folder: folderAt(disk, path) })),
  MKDIR: withPath((disk, path) => {
    const name = disk.fileName(path);
    if (disk.files.has(name)) fail('Path/File access error');
    disk.reserve();
    disk.folders.add(name);
  }),
  RMDIR: withPath((disk, path) => {
    const folder = folderAt(disk, path);
    if (
      folder === disk.folder ||
      [...disk.files.keys(), ...disk.folders].some((name) => split(name)[0] === folder)
    ) {
      fail('Path/File access error');
    }
    disk.folders.delete(folder);
  }),
  NAME(args) {
    const { disk } = args.machine;
    const from = args.text();
    const to = args.text();
    args.run(() => {
      const stored = disk.find(from());
      const name = disk.fileName(to());
      if (disk.files.has(name)) fail('File already exists');
      disk.files.delete(disk.fileName(from()));
      disk.files.set(name, stored);
    });
  },
  FILES(args) {
    const { machine } = args;
    const { disk, console } = machine;
    const path = args.optional(args.text) ?? (() => '*.*');
    args.run(() => {
      machine.left -= disk.files.size;
      console.write(`C:\\${disk.folder}\r`);
      for (const [, stem, ending] of matching(disk, path()).map(split)) {
        if (console.column + 17 > console.width) console.newLine();
        console.write(`${stem.padEnd(8)}${ending ? '.' : ' '}${ending.padEnd(9)}`);
      }
      console.write(`\r ${disk.free} Bytes free\r\r`);
    });
  },
};
