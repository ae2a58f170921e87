export const zh = {
  name: '货架后台',
  storefront: '去商城',
  signOut: '退出',
  skip: '跳到正文',
  pages: '后台页面',
  comma: '、',
  menu: '菜单',
  groups: { shop: '店铺', catalogue: '商品管理', search: '搜索', marketing: '营销', system: '系统' },
  readOnly: '只读',
  signedOutHereOnly: '已在这个浏览器退出，但登录服务没有响应，这次登录到期后才会失效。',
  signOutTitle: '退出登录？',
};

export const en: typeof zh = {
  name: 'Huojia Console',
  storefront: 'Open the shop',
  signOut: 'Sign out',
  skip: 'Skip to the content',
  pages: 'Console pages',
  comma: ', ',
  menu: 'Menu',
  groups: {
    shop: 'Shop',
    catalogue: 'Catalogue',
    search: 'Search',
    marketing: 'Marketing',
    system: 'System',
  },
  readOnly: 'Read-only',
  signedOutHereOnly:
    'This browser is signed out, but the service did not answer, so the sign-in is valid until it expires.',
  signOutTitle: 'Sign out?',
};
