import { camelCase } from 'es-toolkit';
import { useI18n } from 'vue-i18n';

/**
 * Returns a function that translates a label from the explain response. A label with no translation is shown as it
 * is.
 */
export function useExplainLabel(): (group: 'expansions' | 'fields' | 'factors', label: string) => string {
  const i18n = useI18n();
  return (group, label) => {
    const key = `workbench.${group}.${camelCase(label)}`;
    return i18n.te(key) ? i18n.t(key) : label;
  };
}
