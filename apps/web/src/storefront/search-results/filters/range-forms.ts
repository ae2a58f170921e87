/** Lets the filter drawer's own buttons reach what has been typed into its range filters, but not yet applied. */
import { inject, onScopeDispose, provide, type InjectionKey } from 'vue';

export interface RangeFormHandle {
  /** Returns false, and shows the error, if a bound cannot be read. */
  validate: () => boolean;
  applyIfEdited: () => void;
  discardEdits: () => void;
}

const RANGE_FORMS: InjectionKey<Set<RangeFormHandle>> = Symbol('range forms');

export function provideRangeForms(): ReadonlySet<RangeFormHandle> {
  const forms = new Set<RangeFormHandle>();
  provide(RANGE_FORMS, forms);
  return forms;
}

export function registerRangeForm(form: RangeFormHandle): void {
  const forms = inject(RANGE_FORMS, undefined);
  forms?.add(form);
  onScopeDispose(() => forms?.delete(form));
}
