// The script of the page that `solit review` writes. The page holds all its data, and needs no server.
import { type FailedSnapshot, groupsOf } from '../../screens/review.ts';
import { element } from '../page/dom.ts';
import style from './review.css?inline';
import { snapshotView } from './snapshot-view.ts';

function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}

/** Only the first of a group starts open, since the others show the same change. */
function groupView(group: readonly FailedSnapshot[]): HTMLElement {
  const title = group.length > 1 ? `${group.length} changed alike` : '1 changed in its own way';
  return element(
    'section',
    {},
    element('h2', {}, title),
    ...group.map((each, at) => snapshotView(each, at === 0)),
  );
}

const failed: FailedSnapshot[] = JSON.parse(document.getElementById('failed')?.textContent ?? '[]');
const groups = groupsOf(failed);
const advice = 'npx solit review --accept [NAME...] takes them, and --reject drops them.';
document.head.append(element('style', {}, style));
document.body.append(
  element(
    'main',
    {},
    element(
      'h1',
      {},
      `${counted(failed.length, 'failed snapshot')}, with ${counted(groups.length, 'kind')} of change`,
    ),
    element('p', {}, failed.length > 0 ? advice : ''),
    ...groups.map(groupView),
  ),
);
