import { camelCase } from 'es-toolkit';
import { useI18n } from 'vue-i18n';

/** Puts one of the server's labels into the reader's language. A label that is new to the console shows as it is. */
export function usePhrase(): (group: 'readings' | 'fields' | 'factors', label: string) => string {
  const messages = useI18n();
  return (group, label) => {
    const key = `workbench.${group}.${camelCase(label)}`;
    return messages.te(key) ? messages.t(key) : label;
  };
}
