// This shim is for ESLint, whose TypeScript does not read .vue files. vue-tsc uses their real types.
declare module '*.vue' {
  import type { Component } from 'vue';

  const component: Component;
  export default component;
}
