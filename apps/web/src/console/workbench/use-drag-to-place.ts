import { ref, type Ref } from 'vue';

interface DragToPlace {
  /** The rank of the row that the dragged row is over, and whether it would land before or after that row. */
  dropTarget: Ref<{ rank: number; side: 'before' | 'after' } | undefined>;
  /** The drag and drop listeners for the row with this rank. */
  listenersFor: (rank: number) => Record<string, (event: DragEvent) => void>;
}

/** Lets the rows of a list be dragged to each other's places. */
export function useDragToPlace(place: (from: number, to: number) => void): DragToPlace {
  const dropTarget: DragToPlace['dropTarget'] = ref();
  let draggedRank: number | undefined;

  function reset(): void {
    draggedRank = undefined;
    dropTarget.value = undefined;
  }

  return {
    dropTarget,
    listenersFor: (rank) => ({
      dragstart({ dataTransfer }) {
        draggedRank = rank;
        // Safari starts no drag that has no data.
        dataTransfer?.setData('text/plain', String(rank));
      },
      dragover(event) {
        if (draggedRank === undefined) return;
        event.preventDefault();
        const side = rank < draggedRank ? 'before' : 'after';
        dropTarget.value = rank === draggedRank ? undefined : { rank, side };
      },
      drop(event) {
        if (draggedRank === undefined) return;
        event.preventDefault();
        if (draggedRank !== rank) place(draggedRank, rank);
        reset();
      },
      dragend: reset,
    }),
  };
}
