import { createApp } from 'vue';
import { createTranslations } from '../language/create-translations';
import ConsoleApp from './ConsoleApp.vue';
import { messages } from './messages';
import { router } from './router';
import './theme/element-styles';
import './theme/theme.css';
import './theme/layout.css';

createApp(ConsoleApp).use(createTranslations(messages)).use(router).mount('#app');
