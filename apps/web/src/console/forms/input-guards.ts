/** Input that no control of the console should act on. It is stopped here, before any control's own listener runs. */
import { isComposing } from '../../keyboard/is-composing';

/** The Enter that confirms a composition must not search, pick or submit, and the Esc that drops one must not close. */
function ignoreCompositionKeys(event: KeyboardEvent): void {
  if (!isComposing(event)) return;
  event.stopPropagation();
  if (event.key === 'Enter') event.preventDefault();
}

/**
 * The second click of a double click would repeat an action, or press whichever button the first click has put under
 * the pointer, such as "Really delete". Only page numbers are meant to be clicked that fast.
 */
function ignoreRepeatedClicks(event: MouseEvent): void {
  const button = event.target instanceof Element ? event.target.closest('button') : null;
  if (event.detail < 2 || !button || button.closest('.el-pagination')) return;
  event.stopPropagation();
  event.preventDefault();
}

/** Enter, when it is held down, presses a button again and again. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  if (!event.repeat || event.key !== 'Enter' || event.target instanceof HTMLTextAreaElement) return;
  event.stopPropagation();
  event.preventDefault();
}

export function installInputGuards(): void {
  addEventListener('keydown', ignoreCompositionKeys, { capture: true });
  addEventListener('keydown', ignoreHeldEnter, { capture: true });
  addEventListener('click', ignoreRepeatedClicks, { capture: true });
}
