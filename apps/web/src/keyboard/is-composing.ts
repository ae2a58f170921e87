const IME_KEY_CODE = 229;

/** Whether a key press belongs to an input method, as when it picks or confirms Chinese characters. */
export function isComposing(event: KeyboardEvent): boolean {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Safari ends a composition before its last keydown.
  return event.isComposing || event.keyCode === IME_KEY_CODE;
}
