import { nextTick } from 'vue';

/** An element that moves in the DOM loses keyboard focus. Call this before a list is reordered, to restore it. */
export async function keepFocus(): Promise<void> {
  const focused = document.activeElement;
  await nextTick();
  if (focused instanceof HTMLElement && document.activeElement === document.body)
    focused.focus({ preventScroll: true });
}
