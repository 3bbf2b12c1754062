import { IS_SANDBOXED } from '../page/guest.ts';
import { isOneFile } from './one-file.ts';

/** Keeps the game for offline use. `canReload` says whether a reload would go unnoticed and lose nothing. */
export function keepOffline(canReload: () => boolean): void {
  if (!import.meta.env.PROD || isOneFile() || IS_SANDBOXED || !('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  const isUpdate = serviceWorker.controller !== null;
  // Otherwise the new version waits for the next visit.
  serviceWorker.addEventListener('controllerchange', () => isUpdate && canReload() && location.reload());
  serviceWorker.controller?.postMessage(import.meta.url);
  addEventListener('load', () => serviceWorker.register('./sw.js').catch(() => undefined)); // The game plays without it.
}
