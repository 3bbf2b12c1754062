// What one tab keeps over a reload. Where storage is blocked it keeps nothing, and nothing depends on it.

/** It is there while the Listing view is open. */
export const WORKBENCH_PLACE = 'solit/workbench';

export function recall(key: string): string | null {
  try {
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Null forgets. */
export function remember(key: string, value: string | null): void {
  try {
    if (value === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, value);
  } catch {
    // See above.
  }
}
