const INPUT_METHOD_KEY_CODE = 229;

/**
 * Whether an input method has taken the key, as it takes Enter to confirm a composition. Safari ends the composition
 * before it reports the key, so only the key code shows it there.
 */
export function isInputMethodKey(event: KeyboardEvent): boolean {
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  return event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE;
}

/** A form's `keydown.enter` listener, which keeps the Enter that confirms a composition from submitting it. */
export function ignoreComposingEnter(event: KeyboardEvent): void {
  if (isInputMethodKey(event)) event.preventDefault();
}
