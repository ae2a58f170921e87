import { isComposing } from '../../keyboard/is-composing';

/** Keeps the Enter that confirms a composition from submitting any of the page's forms. */
export function leaveEnterToInputMethod(): void {
  addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && event.target instanceof HTMLInputElement && isComposing(event))
      event.preventDefault();
  });
}
