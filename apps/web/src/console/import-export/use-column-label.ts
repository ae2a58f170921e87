import { useI18n } from 'vue-i18n';

/**
 * Returns a function that translates a column name. A column with no translation, such as `attr:Colour`, keeps its
 * header.
 */
export function useColumnLabel(): (column: string) => string {
  const i18n = useI18n();
  return (column) =>
    /^\w+$/.test(column) && i18n.te(`transfer.columns.${column}`)
      ? i18n.t(`transfer.columns.${column}`)
      : column;
}
