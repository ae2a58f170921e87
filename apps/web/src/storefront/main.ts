import './look/tokens.css';
import './look/base.css';
import { createApp } from 'vue';
import { createTranslations } from '../language/create-translations';
import StorefrontApp from './frame/StorefrontApp.vue';
import { router } from './navigation/router';
import { en } from './wording/en';
import { zh } from './wording/zh';

createApp(StorefrontApp).use(createTranslations({ zh, en })).use(router).mount('#app');
