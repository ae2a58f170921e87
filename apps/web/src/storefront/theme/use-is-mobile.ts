import { ref, type Ref } from 'vue';

/** The storefront's stylesheets use the same breakpoint. */
const mediaQuery = matchMedia('(max-width: 859px)');
const isMobile = ref(mediaQuery.matches);
mediaQuery.addEventListener('change', ({ matches }) => (isMobile.value = matches));

/** Whether the phone layout applies. */
export function useIsMobile(): Readonly<Ref<boolean>> {
  return isMobile;
}
