import { useI18n } from 'vue-i18n';

/** A column in the user's language. One that has no translation, such as `attr:Colour`, keeps its header. */
export function useColumnName(): (column: string) => string {
  const i18n = useI18n();
  return (column) =>
    /^\w+$/.test(column) && i18n.te(`transfer.columns.${column}`)
      ? i18n.t(`transfer.columns.${column}`)
      : column;
}
