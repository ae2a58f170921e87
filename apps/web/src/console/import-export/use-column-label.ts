import { useI18n } from 'vue-i18n';

/** Returns a function that translates a column name, such as `price` or `attr:Colour`. An unknown one stays as it is. */
export function useColumnLabel(): (column: string) => string {
  const i18n = useI18n();
  return (column) => {
    const [, kind, name] = /^(attr|option):(.*)$/s.exec(column) ?? [];
    if (kind) return i18n.t(`transfer.namedColumns.${kind}`, { name });
    return /^\w+$/.test(column) && i18n.te(`transfer.columns.${column}`)
      ? i18n.t(`transfer.columns.${column}`)
      : column;
  };
}
