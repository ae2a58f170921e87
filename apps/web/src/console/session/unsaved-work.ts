import { onScopeDispose } from 'vue';

/** Says what leaving would lose, or returns undefined if that is nothing. */
export type GetWarning = () => string | undefined;

const sources = new Set<GetWarning>();

/** Counts a component's work as unsaved whenever `getWarning` returns a message, until the component is removed. */
export function trackUnsavedWork(getWarning: GetWarning): void {
  sources.add(getWarning);
  onScopeDispose(() => sources.delete(getWarning));
}

/** The distinct warnings of everything on the page. */
export function unsavedWorkWarnings(): string[] {
  return [...new Set([...sources].flatMap((getWarning) => getWarning() ?? []))];
}
