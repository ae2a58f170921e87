import {
  Box,
  Calendar,
  ChatLineSquare,
  CircleClose,
  Clock,
  Coin,
  Collection,
  CollectionTag,
  Connection,
  DataLine,
  Files,
  Filter,
  Goods,
  House,
  Lock,
  MagicStick,
  Odometer,
  Operation,
  Picture,
  PriceTag,
  Refresh,
  Search,
  SetUp,
  Sort,
  Timer,
  User,
} from '@element-plus/icons-vue';
import type { Component } from 'vue';
import HealthPage from './health/HealthPage.vue';

interface Page {
  /** The page's path and route name, and the locale section that holds its `title` and `purpose`. */
  name: string;
  icon: Component;
  component: Component | (() => Promise<Component>);
  adminsOnly?: boolean;
}

/** Every console page, grouped and ordered as in the sidebar. The router is built from this too. */
export const pageGroups: Record<'shop' | 'catalogue' | 'search' | 'marketing' | 'system', Page[]> = {
  shop: [{ name: 'overview', icon: House, component: () => import('./overview/OverviewPage.vue') }],
  catalogue: [
    { name: 'goods', icon: Goods, component: () => import('./goods/GoodsPage.vue') },
    { name: 'spus', icon: Box, component: () => import('./spus/SpusPage.vue') },
    { name: 'categories', icon: Files, component: () => import('./categories/CategoriesPage.vue') },
    { name: 'brands', icon: CollectionTag, component: () => import('./brands/BrandsPage.vue') },
    { name: 'attributes', icon: Operation, component: () => import('./attributes/AttributesPage.vue') },
    { name: 'transfer', icon: Sort, component: () => import('./import-export/ImportExportPage.vue') },
    { name: 'history', icon: Clock, component: () => import('./history/HistoryPage.vue') },
  ],
  search: [
    { name: 'workbench', icon: Search, component: () => import('./workbench/WorkbenchPage.vue') },
    { name: 'rules', icon: SetUp, component: () => import('./rules/RulesPage.vue') },
    { name: 'facets', icon: Filter, component: () => import('./facets/FacetsPage.vue') },
    { name: 'analytics', icon: DataLine, component: () => import('./analytics/AnalyticsPage.vue') },
    { name: 'learning', icon: MagicStick, component: () => import('./learning/LearningPage.vue') },
    { name: 'query', icon: Coin, component: () => import('./sql/SqlPage.vue') },
  ],
  marketing: [
    { name: 'prices', icon: Calendar, component: () => import('./price-schedules/PriceSchedulesPage.vue') },
    { name: 'tags', icon: PriceTag, component: () => import('./tags/TagsPage.vue') },
    { name: 'collections', icon: Collection, component: () => import('./collections/CollectionsPage.vue') },
    { name: 'banners', icon: Picture, component: () => import('./banners/BannersPage.vue') },
    { name: 'sales', icon: Timer, component: () => import('./sales/SalesPage.vue') },
    { name: 'blocklist', icon: CircleClose, component: () => import('./blocklist/BlocklistPage.vue') },
    { name: 'posts', icon: ChatLineSquare, component: () => import('./posts/PostsPage.vue') },
  ],
  system: [
    // This page is not lazy-loaded, so that it can still report that the gateway is down.
    { name: 'health', icon: Odometer, component: HealthPage },
    { name: 'sync', icon: Refresh, component: () => import('./sync/SyncPage.vue') },
    {
      name: 'webhooks',
      icon: Connection,
      component: () => import('./webhooks/WebhooksPage.vue'),
      adminsOnly: true,
    },
    { name: 'team', icon: User, component: () => import('./team/TeamPage.vue'), adminsOnly: true },
    { name: 'account', icon: Lock, component: () => import('./account/AccountPage.vue') },
  ],
};
