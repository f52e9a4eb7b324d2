/** Runs in the page, and leaves it a promise `painted` of the time of the next repaint of its pages. */
export function watchPaint(): void {
  const painted = new Promise((resolve) =>
    new MutationObserver((_, observer) => {
      observer.disconnect();
      // The second animation frame starts once the first, which has the change, has been painted.
      requestAnimationFrame(() => requestAnimationFrame(() => resolve(Date.now())));
    }).observe(document.getElementById('desk')!, { childList: true, subtree: true }),
  );
  Object.assign(window, { painted });
}
