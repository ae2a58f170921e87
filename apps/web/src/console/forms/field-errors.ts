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

type FieldName = () => string | undefined;

interface FieldErrors {
  errors: () => readonly WordedProblem[];
  fields: Set<FieldName>;
}

const FIELD_ERRORS: InjectionKey<FieldErrors> = Symbol('field errors');

/** A field such as `tags` also shows the errors of its parts, such as `tags[2]`. */
function isAbout({ field = '' }: WordedProblem, name: string | undefined): boolean {
  return name !== undefined && field.startsWith(name) && /^($|[.[])/.test(field.slice(name.length));
}

/** Offers a form's errors to the fields inside it. Returns a function that tells whether one of them shows an error. */
export function provideFieldErrors(errors: FieldErrors['errors']): (error: WordedProblem) => boolean {
  const fields = shallowReactive(new Set<FieldName>());
  provide(FIELD_ERRORS, { errors, fields });
  return (error) => [...fields].some((name) => isAbout(error, name()));
}

/** Returns the message about a field of the request, and keeps it out of the form's own alert. */
export function useFieldError(name: FieldName): ComputedRef<string | undefined> {
  const form = inject(FIELD_ERRORS, undefined);
  form?.fields.add(name);
  onScopeDispose(() => form?.fields.delete(name));
  return computed(() => {
    const own = form?.errors().filter((error) => isAbout(error, name())) ?? [];
    return own.map(({ message }) => message).join('; ') || undefined;
  });
}
