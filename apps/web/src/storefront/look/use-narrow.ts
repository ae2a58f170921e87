import { ref, type Ref } from 'vue';

const query = matchMedia('(max-width: 859px)');
const narrow = ref(query.matches);
query.addEventListener('change', ({ matches }) => (narrow.value = matches));

/** Whether the phone layout applies. */
export function useNarrow(): Readonly<Ref<boolean>> {
  return narrow;
}
