import { createApp, h } from 'vue';

createApp(() => h('h1', '货架')).mount('#app');
