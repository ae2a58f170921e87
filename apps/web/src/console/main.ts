import { createApp } from 'vue';
import { createTranslations } from '../language/create-translations';
import ConsoleApp from './ConsoleApp.vue';
import { en } from './messages/en';
import { zh } from './messages/zh';
import { router } from './router';
import './theme/element-styles';
import './theme/theme.css';
import './theme/layout.css';

createApp(ConsoleApp).use(createTranslations({ zh, en })).use(router).mount('#app');
