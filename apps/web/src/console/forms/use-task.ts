import { shallowRef, type ShallowRef } from 'vue';

interface OpenTask<Task> {
  /** What the page's dialog is for, while one is open. */
  task: ShallowRef<Task | undefined>;
  finish: (mayHaveChanged: boolean) => void;
}

export function useTask<Task>(reload: () => void): OpenTask<Task> {
  const task = shallowRef<Task>();
  return {
    task,
    finish(mayHaveChanged) {
      task.value = undefined;
      if (mayHaveChanged) reload();
    },
  };
}
