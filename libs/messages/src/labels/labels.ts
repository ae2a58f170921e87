import type { Language } from '../wording';

/** What people call the API's fields, by the last name in a field's path. A field with no label is not named. */
export type Labels = Readonly<Record<string, Record<Language, string>>>;
