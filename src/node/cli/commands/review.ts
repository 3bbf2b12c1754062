import { statSync } from 'node:fs';
import { script } from 'virtual:review-script';
import { InputError, printable, quoted } from '../../../input/error.ts';
import type { FailedSnapshot } from '../../../screens/review.ts';
import {
  acceptedContent,
  type Failure,
  failuresBelow,
  readFailure,
  removeLeftovers,
} from '../../matching/failures.ts';
import { unlessBadInput } from '../../matching/subjects.ts';
import type { CliCommand } from '../arguments.ts';
import { printOut, underName, writeOutput } from '../files.ts';

/** With no "<" in the data, no screen and no name can end its element. */
function pageOf(failed: readonly FailedSnapshot[]): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Failed snapshots</title>
<body>
<script type="application/json" id="failed">${JSON.stringify(failed).replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
`;
}

function isFolder(path: string | undefined): boolean {
  return path !== undefined && statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
}

/** A name is the end of a snapshot's path, with or without its ending. */
function named(failures: readonly Failure[], name: string): Failure[] {
  const end = `/${name.replaceAll('\\', '/').replace(/^\.\//, '')}`;
  const fits = ({ path, ending }: Failure): boolean =>
    [end, `${end}.${ending}`].some((each) => `/${path.replaceAll('\\', '/')}`.endsWith(each));
  const exact = failures.filter((failure) => [end, `${end}.${failure.ending}`].includes(`/${failure.name}`));
  return exact.length > 0 ? exact : failures.filter(fits);
}

function onlyOne(failures: readonly Failure[], name: string): Failure {
  const [failure, other] = named(failures, name);
  if (!failure) throw new InputError(`No failed snapshot is called ${quoted(name, 200)}.`);
  if (!other) return failure;
  throw new InputError(
    `${quoted(name, 200)} may mean ${quoted(failure.name, 200)} or ${quoted(other.name, 200)}.`,
  );
}

function listOf(heading: string, failures: readonly Failure[]): string {
  return [heading, ...failures.map(({ name }) => `  ${printable(name)}`), ''].join('\n');
}

export const review: CliCommand = {
  help: `Usage: solit review [FOLDER] [-o FILE.html]
       solit review [FOLDER] --accept|--reject [NAME...]

Writes one page of all the snapshots that have failed below FOLDER, by default this one.
The exit status is 1 if there are any.

  -o FILE.html   the page, which needs no server; without it they are only listed
  --accept       makes their actual screens the snapshots: all, or those named
  --reject       drops their actual screens`,
  options: ['output'],
  switches: ['accept', 'reject'],
  takesAnyFiles: true,
  async run({ options, files }) {
    const isDeciding = Boolean(options.accept || options.reject);
    const [folder, ...names] = isFolder(files[0]) ? files : ['.', ...files];
    if (options.accept && options.reject) throw new InputError('Give --accept or --reject, not both.');
    if (!isDeciding && names.length > 0) throw new InputError(`${quoted(names[0], 200)} is not a folder.`);
    if (isDeciding && folder === files[0] && named(failuresBelow('.'), folder).length > 0) {
      throw new InputError(
        `${quoted(folder, 200)} is a folder and a snapshot. End it with / or with .screen.`,
      );
    }
    const all = failuresBelow(folder);
    const read = (failure: Failure): FailedSnapshot =>
      underName(failure.resultPath, () => readFailure(failure));
    const chosen = names.length > 0 ? [...new Set(names.map((name) => onlyOne(all, name)))] : all;
    const decided: Failure[] = [];
    const refusals: InputError[] = [];
    for (const failure of isDeciding ? chosen : []) {
      const { path, ending } = failure;
      const content = options.accept && unlessBadInput(() => underName(path, () => acceptedContent(failure)));
      if (content instanceof InputError) {
        refusals.push(content);
        continue;
      }
      if (content) await writeOutput(path, content);
      removeLeftovers(path, ending);
      decided.push(failure);
    }
    const left = all.filter((failure) => !decided.includes(failure));
    if (options.output !== undefined) await writeOutput(options.output, pageOf(left.map(read)));
    process.exitCode = !isDeciding && left.length > 0 ? 1 : 0;
    const list = isDeciding
      ? listOf(`${options.accept ? 'Accepted' : 'Rejected'}: ${decided.length}`, decided)
      : listOf(`Failed snapshots: ${left.length}`, left);
    if (options.output !== '-') await printOut(list);
    if (refusals.length > 0) throw refusals[0];
  },
};
