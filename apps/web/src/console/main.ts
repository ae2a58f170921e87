import { createApp } from 'vue';
import { createI18nPlugin } from '../i18n/create-i18n';
import ConsoleApp from './ConsoleApp.vue';
import { installInputGuards } from './forms/input-guards';
import { messages } from './locales';
import { router } from './router';
import './theme/element-styles';
import './theme/theme.css';
import './theme/layout.css';

installInputGuards();
createApp(ConsoleApp).use(createI18nPlugin(messages)).use(router).mount('#app');
