import type { WordedProblem } from '@huojia/messages';
import { groupBy, maxBy } from 'es-toolkit';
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
  /** The errors that a field shows, by the name under which it shows them. */
  errorsByName: ComputedRef<Partial<Record<string, FormError[]>>>;
  fields: Set<GetFieldNames>;
}

const FIELD_ERRORS: InjectionKey<FieldErrors> = Symbol('field errors');

const toList = (names: FieldNames = []): string[] => [names].flat();

/** A field such as `tags` also shows the errors of its parts, such as `tags[2]`, that have no field of their own. */
function closestName({ field = '' }: FormError, names: readonly string[]): string | undefined {
  const containing = names.filter(
    (name) => field.startsWith(name) && /^($|[.[])/.test(field.slice(name.length)),
  );
  return maxBy(containing, ({ length }) => length);
}

/** Offers a form's errors to the fields inside it. Returns a function that tells whether one of them shows an error. */
export function provideFieldErrors(errors: () => readonly FormError[]): (error: FormError) => boolean {
  const fields = shallowReactive(new Set<GetFieldNames>());
  const names = computed((): string[] => [...fields].flatMap((getNames) => toList(getNames())));
  const errorsByName = computed(() => groupBy(errors(), (error) => closestName(error, names.value) ?? ''));
  provide(FIELD_ERRORS, { errorsByName, fields });
  return (error) => closestName(error, names.value) !== undefined;
}

/** Returns the message about a field of the request, and keeps it out of the form's own alert. */
export function useFieldError(getNames: GetFieldNames): ComputedRef<string | undefined> {
  const form = inject(FIELD_ERRORS, undefined);
  form?.fields.add(getNames);
  onScopeDispose(() => form?.fields.delete(getNames));
  return computed(() => {
    const own = toList(getNames()).flatMap((name) => form?.errorsByName.value[name] ?? []);
    return own.map(({ message }) => message).join('\n') || undefined;
  });
}

/** Moving focus to the first field with an error scrolls to it, and makes a screen reader say the error. */
export function focusFirstError(form: ParentNode): void {
  form.querySelector<HTMLElement>('[aria-invalid="true"], fieldset.invalid')?.focus();
}
