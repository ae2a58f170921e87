import './theme/tokens.css';
import './theme/base.css';
import { createApp } from 'vue';
import { createI18nPlugin } from '../i18n/create-i18n';
import StorefrontApp from './StorefrontApp.vue';
import { leaveEnterToInputMethod } from './forms/input-method';
import { en } from './locales/en';
import { zh } from './locales/zh';
import { router } from './router';

leaveEnterToInputMethod();
createApp(StorefrontApp).use(createI18nPlugin({ zh, en })).use(router).mount('#app');
