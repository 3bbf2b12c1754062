// Files from outside go onto a machine's disk.
import { InputError, quoted } from '../../input/error.ts';
import type { CodePage } from '../../pc/code-pages/code-page.ts';
import { Fault, fail } from '../errors.ts';
import { encodeText } from '../source.ts';
import { Clock } from './clock.ts';
import { Disk, importedName } from './disk.ts';

type Files = Record<string, string | Uint8Array>;

export function fillDisk(disk: Disk, files: Files, codePage: CodePage): void {
  for (const [path, content] of Object.entries(files)) {
    try {
      const name = importedName(path);
      const parts = name.split('\\');
      for (let depth = 1; depth < parts.length; depth++) disk.folders.add(parts.slice(0, depth).join('\\'));
      if (disk.folders.has(name)) fail('Bad file name');
      if (disk.files.has(name)) {
        throw new InputError(`The file ${quoted(path, 80)} has the DOS name of another, ${name}.`);
      }
      disk.create(name, typeof content === 'string' ? encodeText(content, codePage) : content);
    } catch (error) {
      throw error instanceof Fault
        ? new InputError(`The file ${quoted(path, 80)} cannot go on the disk of 4 MB: ${error.message}.`)
        : error;
    }
  }
}

/** The files by the DOS names that they get. */
export function diskOf(files: Files, codePage: CodePage): Map<string, Uint8Array> {
  const disk = new Disk(new Clock());
  fillDisk(disk, files, codePage);
  return new Map([...disk.files].map(([name, { bytes }]) => [name, bytes]));
}
