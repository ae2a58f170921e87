import { watchEffect, type Plugin } from 'vue';
import { createI18n } from 'vue-i18n';
import { stored } from '../storage/stored';

export type Language = 'zh' | 'en';

interface Messages {
  [key: string]: string | Messages;
}

const chosen = stored('huojia.language');

function startingLanguage(): Language {
  return (chosen.read() ?? navigator.language).startsWith('zh') ? 'zh' : 'en';
}

/** The browser's language, until the visitor picks one by setting `useI18n().locale`. Both pages share the choice. */
export function createTranslations(messages: Record<Language, Messages>): Plugin {
  // The build leaves vue-i18n's legacy API out, so this is the composition one.
  const translations = createI18n<[Messages], Language, false>({
    locale: startingLanguage(),
    fallbackLocale: 'zh',
    messages,
  });
  watchEffect(() => {
    const language = translations.global.locale.value;
    document.documentElement.lang = language === 'zh' ? 'zh-CN' : 'en';
    if (language !== startingLanguage()) chosen.write(language);
  });
  return translations;
}
