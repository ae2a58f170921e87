import { watchEffect, type Plugin } from 'vue';
import { createI18n } from 'vue-i18n';
import { localStorageItem } from '../storage/local-storage';

export type Locale = 'zh' | 'en';

interface Messages {
  [key: string]: string | Messages;
}

const savedLocale = localStorageItem('huojia.language');

function initialLocale(): Locale {
  return (savedLocale.read() ?? navigator.language).startsWith('zh') ? 'zh' : 'en';
}

/**
 * Creates the vue-i18n plugin. The locale follows the browser until the visitor sets `useI18n().locale`. That choice
 * is saved, and shared by the storefront and the console.
 */
export function createI18nPlugin(messages: Record<Locale, Messages>): Plugin {
  // The build excludes vue-i18n's legacy API, so this instance uses the Composition API.
  const i18n = createI18n<[Messages], Locale, false>({
    locale: initialLocale(),
    fallbackLocale: 'zh',
    messages,
  });
  watchEffect(() => {
    const language = i18n.global.locale.value;
    document.documentElement.lang = language === 'zh' ? 'zh-CN' : 'en';
    if (language !== initialLocale()) savedLocale.write(language);
  });
  return i18n;
}
