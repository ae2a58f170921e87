import { createApp } from 'vue';
import { createI18nPlugin } from '../i18n/create-i18n';
import ConsoleApp from './ConsoleApp.vue';
import { messages } from './locales';
import { router } from './router';
import './theme/element-styles';
import './theme/theme.css';
import './theme/layout.css';

createApp(ConsoleApp).use(createI18nPlugin(messages)).use(router).mount('#app');
