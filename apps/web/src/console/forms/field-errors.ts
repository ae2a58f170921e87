import type { WordedProblem } from '@huojia/messages';
import {
  computed,
  inject,
  onScopeDispose,
  provide,
  shallowReactive,
  type ComputedRef,
  type InjectionKey,
} from 'vue';

/** The field of the request that a control fills, or all of them if it fills several. */
export type FieldNames = string | readonly string[];
export type FormError = Pick<WordedProblem, 'field' | 'message'>;

type GetFieldNames = () => FieldNames | undefined;

interface FieldErrors {
  errors: () => readonly FormError[];
  fields: Set<GetFieldNames>;
}

const FIELD_ERRORS: InjectionKey<FieldErrors> = Symbol('field errors');

/** A field such as `tags` also shows the errors of its parts, such as `tags[2]`. */
function isAbout({ field = '' }: FormError, names: FieldNames = []): boolean {
  return [names].flat().some((name) => field.startsWith(name) && /^($|[.[])/.test(field.slice(name.length)));
}

/** Offers a form's errors to the fields inside it. Returns a function that tells whether one of them shows an error. */
export function provideFieldErrors(errors: FieldErrors['errors']): (error: FormError) => boolean {
  const fields = shallowReactive(new Set<GetFieldNames>());
  provide(FIELD_ERRORS, { errors, fields });
  return (error) => [...fields].some((names) => isAbout(error, names()));
}

/** Returns the message about a field of the request, and keeps it out of the form's own alert. */
export function useFieldError(names: GetFieldNames): ComputedRef<string | undefined> {
  const form = inject(FIELD_ERRORS, undefined);
  form?.fields.add(names);
  onScopeDispose(() => form?.fields.delete(names));
  return computed(() => {
    const own = form?.errors().filter((error) => isAbout(error, names())) ?? [];
    return own.map(({ message }) => message).join('\n') || undefined;
  });
}

/** Moving focus to the first field with an error scrolls to it, and makes a screen reader say the error. */
export function focusFirstError(form: ParentNode): void {
  form.querySelector<HTMLElement>('[aria-invalid="true"], fieldset.invalid')?.focus();
}
