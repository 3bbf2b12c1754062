/** Gives a way to ask for one call of `ring` within some milliseconds, or with null for none. */
export function openAlarm(ring: () => void): (wait: number | null) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let due: number | null = null;
  return (wait) => {
    const wanted = wait === null ? null : performance.now() + wait;
    // Each input asks for the clock's next second again, and the timer that runs already serves for it.
    if (wanted !== null && due !== null && due <= wanted + 1) return;
    clearTimeout(timer);
    due = wanted;
    if (wait === null) return;
    timer = setTimeout(() => {
      due = null;
      ring();
    }, wait);
  };
}
