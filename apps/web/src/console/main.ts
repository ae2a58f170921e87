import { createApp, h } from 'vue';

createApp(() => h('h1', '货架后台')).mount('#app');
