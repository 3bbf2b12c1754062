// Where this tab's reader is, so that a reload comes back to it.
import { recall, remember, WORKBENCH_PLACE } from '../../services/tab-memory.ts';

/** Null when the view closes. */
export function rememberPlace(place: { id: string | null; line: number } | null): void {
  remember(WORKBENCH_PLACE, place && `${place.line} ${place.id}`);
}

export function recallPlace(): { id?: string; line: number } {
  const [line, id] = recall(WORKBENCH_PLACE)?.split(' ') ?? [];
  return { id, line: Number(line) || 0 };
}
