/** Gives a way to ask for a call of `frame` before the next paint. It is called again for as long as it returns true. */
export function frameLoop(frame: () => boolean): () => void {
  let isAsked = false;

  function wake(): void {
    if (isAsked) return;
    isAsked = true;
    requestAnimationFrame(() => {
      isAsked = false;
      if (frame()) wake();
    });
  }

  return wake;
}
