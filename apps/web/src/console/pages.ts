import { DataLine, Goods, Odometer, Refresh, Search } from '@element-plus/icons-vue';
import type { Component } from 'vue';
import GoodsPage from './goods/GoodsPage.vue';
import HealthPage from './health/HealthPage.vue';
import SyncPage from './sync/SyncPage.vue';
import WorkbenchPage from './workbench/WorkbenchPage.vue';

interface Page {
  /** Its path, and the key of its `title` and `purpose` in the messages. */
  name: string;
  icon: Component;
  component: Component | (() => Promise<Component>);
}

/** The navigation, in order. */
export const pages: Page[] = [
  { name: 'health', icon: Odometer, component: HealthPage },
  { name: 'goods', icon: Goods, component: GoodsPage },
  { name: 'workbench', icon: Search, component: WorkbenchPage },
  // Loaded on demand, for the size of the chart library.
  { name: 'analytics', icon: DataLine, component: () => import('./analytics/AnalyticsPage.vue') },
  { name: 'sync', icon: Refresh, component: SyncPage },
];
