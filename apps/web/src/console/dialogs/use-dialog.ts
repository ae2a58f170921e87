import { shallowRef, type ShallowRef } from 'vue';

interface DialogController<State> {
  /** Describes the open dialog. Undefined while none is open. */
  dialog: ShallowRef<State | undefined>;
  closeDialog: (mayHaveChanged: boolean) => void;
}

/** Tracks which dialog a page has open, and reloads the page's data when a dialog closes after a submission. */
export function useDialog<State>(reload: () => void): DialogController<State> {
  const dialog = shallowRef<State>();
  return {
    dialog,
    closeDialog(mayHaveChanged) {
      dialog.value = undefined;
      if (mayHaveChanged) reload();
    },
  };
}
